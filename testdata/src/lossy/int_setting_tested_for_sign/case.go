package c

import (
	"errors"

	"github.com/spf13/viper"
)

func Cap(given int64) (int32, error) {
	v := viper.New()
	v.Set("cap", given)
	return capOf(v)
}

func capOf(v *viper.Viper) (int32, error) {
	if v.GetInt64("cap") <= 0 {
		return 0, errors.New("the cap must be positive")
	}
	return v.GetInt32("cap"), nil // want `intwidth/cast strict`
}
