package c

import (
	"fmt"
	"reflect"

	"github.com/go-viper/mapstructure/v2"
)

// Service is one entry of a catalogue.
type Service struct {
	Meta  map[string]string
	Ports map[string][]uint16
}

func spellBools(from, to reflect.Kind, data any) (any, error) {
	if from == reflect.Bool && to == reflect.String {
		return fmt.Sprint(data), nil
	}
	return data, nil
}

// ParseService decodes a catalogue entry.
func ParseService(entry map[string]any) (Service, error) {
	var s Service
	conf := &mapstructure.DecoderConfig{WeaklyTypedInput: true, DecodeHook: spellBools, Result: &s}
	dec, err := mapstructure.NewDecoder(conf)
	if err == nil {
		err = dec.Decode(entry) // want "mapstructweak/out-of-range default"
	}
	return s, err
}
