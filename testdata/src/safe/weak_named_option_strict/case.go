package c

import (
	"github.com/go-viper/mapstructure/v2"
	"github.com/spf13/viper"
)

func strict(c *mapstructure.DecoderConfig) {
	c.ErrorUnused = true
	c.WeaklyTypedInput = false
}

// Headers reads the extra headers, which must be text.
func Headers(v *viper.Viper) (h map[string]string, err error) {
	err = v.UnmarshalKey("headers", &h, strict)
	return h, err
}
