package c

import (
	"time"

	"github.com/go-viper/mapstructure/v2"
)

// Limiter bounds a process's memory.
type Limiter struct {
	LimitBytes uint64        `conf:"limit_bytes"`
	Interval   time.Duration `conf:"check_interval"`
}

// ParseLimiter decodes the limiter's section and rejects unknown keys.
func ParseLimiter(section map[string]any) (Limiter, error) {
	var l Limiter
	dec, err := mapstructure.NewDecoder(&mapstructure.DecoderConfig{
		ErrorUnused:      true,
		TagName:          "conf",
		WeaklyTypedInput: true,
		DecodeHook:       mapstructure.StringToTimeDurationHookFunc(),
		Result:           &l,
	})
	if err != nil {
		return l, err
	}
	err = dec.Decode(section) // want "mapstructweak/out-of-range default"
	return l, err
}
