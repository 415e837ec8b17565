package c

import "github.com/go-viper/mapstructure/v2"

// Tag is one resource tag of a parsed settings file.
type Tag struct{ Value string }

// LoadTag decodes a tag.
func LoadTag(raw map[string]any) (tag Tag, err error) {
	err = mapstructure.WeakDecode(raw, &tag) // want "boolstring/weak-bool default"
	return tag, err
}
