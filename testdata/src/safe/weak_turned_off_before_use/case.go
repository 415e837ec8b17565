package c

import "github.com/go-viper/mapstructure/v2"

// Secrets reads a block of text values.
func Secrets(block any) (out map[string]string, err error) {
	conf := &mapstructure.DecoderConfig{WeaklyTypedInput: true, Result: &out}
	conf.WeaklyTypedInput = false // a secret must be written as text
	dec, err := mapstructure.NewDecoder(conf)
	if err != nil {
		return nil, err
	}
	err = dec.Decode(block)
	return out, err
}
