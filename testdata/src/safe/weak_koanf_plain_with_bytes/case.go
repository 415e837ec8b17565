package c

import (
	"time"

	"github.com/knadh/koanf/v2"
)

// App has only the field types that are quiet by decision.
type App struct {
	Name string
	Key  []byte
	DB   struct {
		Quota int64
		Ratio float64
		Idle  time.Duration
	}
}

// Load reads the settings.
func Load(k *koanf.Koanf) (a App, err error) {
	err = k.Unmarshal("", &a)
	return a, err
}
