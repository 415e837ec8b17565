package c

import (
	"fmt"
	"reflect"

	"github.com/mitchellh/mapstructure"
	"go.yaml.in/yaml/v3"
)

func quoted(from, to reflect.Kind, data any) (any, error) {
	if to != reflect.String {
		return data, nil
	}
	switch from {
	case reflect.Bool, reflect.Float32, reflect.Float64:
		return nil, fmt.Errorf("put %v in quotes", data)
	}
	return data, nil
}

// Command reads a word or a list of words from YAML.
func Command(doc string) (argv []string, err error) {
	var raw any
	if err := yaml.Unmarshal([]byte(doc), &raw); err != nil {
		return nil, err
	}
	conf := mapstructure.DecoderConfig{WeaklyTypedInput: true, Result: &argv}
	conf.DecodeHook = quoted
	dec, err := mapstructure.NewDecoder(&conf)
	if err != nil {
		return nil, err
	}
	err = dec.Decode(raw)
	return argv, err
}
