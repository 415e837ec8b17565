package c

import (
	"time"

	"fixtures/safe/weak_hook_from_other_package/hooks"
	"github.com/go-viper/mapstructure/v2"
)

// Pool sizes a worker pool.
type Pool struct {
	Size int16
	Idle time.Duration
}

// ParsePool reads a pool block.
func ParsePool(block map[string]any) (p Pool, err error) {
	dec, err := mapstructure.NewDecoder(&mapstructure.DecoderConfig{
		WeaklyTypedInput: true,
		DecodeHook:       mapstructure.ComposeDecodeHookFunc(mapstructure.StringToTimeDurationHookFunc(), hooks.InRange()),
		Result:           &p,
	})
	if err != nil {
		return p, err
	}
	err = dec.Decode(block)
	return p, err
}
