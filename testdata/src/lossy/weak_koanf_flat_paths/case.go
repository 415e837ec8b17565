package c

import (
	"time"

	"github.com/knadh/koanf/v2"
)

// Limits gathers settings from several sections.
type Limits struct {
	Conns int32         `cfg:"db.conns"`
	Idle  time.Duration `cfg:"http.idle"`
}

// Load reads the limits.
func Load(k *koanf.Koanf) (Limits, error) {
	var l Limits
	err := k.UnmarshalWithConf("", &l, koanf.UnmarshalConf{Tag: "cfg", FlatPaths: true}) // want "mapstructweak/out-of-range default"
	return l, err
}
