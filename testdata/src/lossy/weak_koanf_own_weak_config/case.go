package c

import (
	"github.com/go-viper/mapstructure/v2"
	"github.com/knadh/koanf/v2"
)

// Cache sizes a cache.
type Cache struct {
	Entries uint     `koanf:"max_entries"`
	Tiers   []string `koanf:"tiers"`
}

// Load reads the cache section and refuses unknown keys.
func Load(k *koanf.Koanf) (Cache, error) {
	var c Cache
	conf := koanf.UnmarshalConf{DecoderConfig: &mapstructure.DecoderConfig{
		DecodeHook:       mapstructure.StringToSliceHookFunc(";"),
		ErrorUnused:      true,
		WeaklyTypedInput: true,
		Result:           &c,
	}}
	err := k.UnmarshalWithConf("cache", &c, conf) // want "mapstructweak/out-of-range default"
	return c, err
}
