package c

import (
	"github.com/knadh/koanf/v2"
)

type Retry struct{ Attempts uint8 }

func LoadRetry(k *koanf.Koanf) (Retry, error) {
	r := Retry{Attempts: 3}
	if k.Exists("retry.attempts") {
		n := k.Int("retry.attempts")
		r.Attempts = uint8(n) // want `intwidth/narrowed strict`
	}
	return r, nil
}
