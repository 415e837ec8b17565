package sub

import "github.com/go-viper/mapstructure/v2"

// Decode fills any component's settings from its metadata.
func Decode(metadata, settings any) error {
	dec, err := mapstructure.NewDecoder(&mapstructure.DecoderConfig{
		Result:           settings,
		TagName:          "meta",
		WeaklyTypedInput: true,
	})
	if err != nil {
		return err
	}
	return dec.Decode(metadata) // want "mapstructweak/out-of-range default"
}
