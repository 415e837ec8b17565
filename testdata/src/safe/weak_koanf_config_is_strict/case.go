package c

import (
	"github.com/go-viper/mapstructure/v2"
	"github.com/knadh/koanf/v2"
)

// Labels reads labels. A config of one's own is strict.
func Labels(k *koanf.Koanf) (labels map[string]string, err error) {
	err = k.UnmarshalWithConf("labels", &labels, koanf.UnmarshalConf{
		DecoderConfig: &mapstructure.DecoderConfig{ErrorUnused: true, Result: &labels},
	})
	return labels, err
}
