package c

import "github.com/spf13/viper"

// Args are passed to the image builder.
type Args map[string]string

// Build describes an image.
type Build struct {
	Args      Args
	Platforms []string
}

// Load reads the build file and refuses unknown keys.
func Load(v *viper.Viper) (Build, error) {
	var b Build
	err := v.UnmarshalExact(&b) // want "boolstring/weak-bool default"
	return b, err
}
