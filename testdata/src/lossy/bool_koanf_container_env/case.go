package c

import (
	"fmt"
	"time"

	"github.com/knadh/koanf/v2"
)

// Container is one process of a pod.
type Container struct {
	Env   map[string]string `koanf:"env"`
	Grace time.Duration     `koanf:"stop_after"`
}

// Load reads the container section.
func Load(k *koanf.Koanf) (c Container, err error) {
	if err = k.Unmarshal("container", &c); err != nil { // want "boolstring/weak-bool default"
		return c, fmt.Errorf("container: %w", err)
	}
	return c, nil
}
