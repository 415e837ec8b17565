package c

import (
	"reflect"
	"strconv"

	"github.com/go-viper/mapstructure/v2"
	"go.yaml.in/yaml/v3"
)

// Dependency is one entry of a manifest.
type Dependency struct{ Version, Optional string }

func words(from, to reflect.Type, data any) (any, error) {
	if from.Kind() == reflect.Bool && to.Kind() == reflect.String {
		return strconv.FormatBool(reflect.ValueOf(data).Bool()), nil
	}
	return data, nil
}

// Parse reads an entry.
func Parse(doc string) (d Dependency, err error) {
	var raw map[string]any
	if err := yaml.Unmarshal([]byte(doc), &raw); err != nil {
		return d, err
	}
	dec, err := mapstructure.NewDecoder(&mapstructure.DecoderConfig{
		DecodeHook:       words,
		WeaklyTypedInput: true,
		Result:           &d,
	})
	if err != nil {
		return d, err
	}
	err = dec.Decode(raw) // want "mapstructweak/float-to-text default"
	return d, err
}
