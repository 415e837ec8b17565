package c

import (
	"github.com/go-viper/mapstructure/v2"
	legacy "github.com/mitchellh/mapstructure"
)

// Limit reads a limit from a new file.
func Limit(raw any) (n uint16, err error) {
	err = mapstructure.WeakDecode(raw, &n) // want "mapstructweak/out-of-range default"
	return
}

// OldLimit reads a limit from an old file.
func OldLimit(raw any) (uint16, error) {
	var n uint16
	type config = legacy.DecoderConfig
	dec, err := legacy.NewDecoder(&config{Result: &n, WeaklyTypedInput: !false})
	if err == nil {
		err = dec.Decode(raw) // want "mapstructweak/out-of-range default"
	}
	return n, err
}
