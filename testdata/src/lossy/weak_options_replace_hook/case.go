package c

import (
	"time"

	"github.com/go-viper/mapstructure/v2"
)

// Retry bounds the attempts of a call.
type Retry struct {
	Attempts uint8
	Wait     time.Duration
}

type option func(*mapstructure.DecoderConfig)

func lenient(c *mapstructure.DecoderConfig) { c.WeaklyTypedInput = true }

func withHook(h mapstructure.DecodeHookFunc) option {
	return func(c *mapstructure.DecoderConfig) { c.DecodeHook = h }
}

func decode(in, out any, opts ...option) error {
	conf := &mapstructure.DecoderConfig{Result: out}
	for _, apply := range opts {
		apply(conf)
	}
	dec, err := mapstructure.NewDecoder(conf)
	if err != nil {
		return err
	}
	return dec.Decode(in) // want "mapstructweak/out-of-range default"
}

// ParseRetry reads a retry block.
func ParseRetry(block map[string]any) (r Retry, err error) {
	err = decode(block, &r, lenient, withHook(mapstructure.StringToTimeDurationHookFunc()))
	return r, err
}
