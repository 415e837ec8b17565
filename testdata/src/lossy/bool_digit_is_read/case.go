package c

import "github.com/go-viper/mapstructure/v2"

func Labels(given map[string]any) (labels map[string]string, err error) {
	err = mapstructure.WeakDecode(given, &labels) // want `boolstring/weak-bool default: .*expects "1" now gets "true" \(needs review\)`
	return labels, err
}

func IsSet(label string) bool { return label == "1" }
