package c

import "github.com/spf13/viper"

// Weights reads the weight of each feature.
func Weights(v *viper.Viper) (map[string]float32, error) {
	weights := map[string]float32{}
	err := v.UnmarshalKey("weights", &weights) // want "mapstructweak/rounded default"
	return weights, err
}
