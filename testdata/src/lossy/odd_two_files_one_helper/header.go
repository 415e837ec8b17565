package c

import ms "github.com/mitchellh/mapstructure"

// Header is one HTTP header of a parsed settings file.
type Header struct{ Value string }

// LoadHeader decodes a header. It uses the older module, under another name.
func LoadHeader(raw map[string]any) (header Header, err error) {
	err = ms.WeakDecode(raw, &header) // want "boolstring/weak-bool default"
	return header, err
}
