package c

import (
	"errors"

	"github.com/knadh/koanf/v2"
)

func Attempts(k *koanf.Koanf) (uint8, error) {
	n := k.Int("attempts")
	if n < 0 || n > 100 {
		return 0, errors.New("attempts must be 0 to 100")
	}
	return uint8(n), nil
}
