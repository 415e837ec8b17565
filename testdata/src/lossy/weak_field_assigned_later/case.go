package c

import "github.com/mitchellh/mapstructure"

// Queue holds a driver's options.
type Queue struct {
	Priority int8
	Topics   []string
}

// ParseQueue decodes driver options. A separator, if given, splits text into lists.
func ParseQueue(options map[string]any, separator string) (Queue, error) {
	var q Queue
	var conf mapstructure.DecoderConfig
	conf.Result = &q
	conf.WeaklyTypedInput = true
	if separator != "" {
		conf.DecodeHook = mapstructure.StringToSliceHookFunc(separator)
	}
	dec, err := mapstructure.NewDecoder(&conf)
	if err != nil {
		return q, err
	}
	err = dec.Decode(options) // want "mapstructweak/out-of-range default"
	return q, err
}
