package c

import (
	"net/netip"
	"time"

	"github.com/knadh/koanf/v2"
)

// Store configures a replicated store.
type Store struct {
	Copies    uint8         `koanf:"replica_count"`
	Bind      netip.Addr    `koanf:"bind"`
	Flush     time.Duration `koanf:"flush_every"`
	Retention time.Duration `koanf:"keep_for"`
}

// LoadStore reads the store section.
func LoadStore(k *koanf.Koanf) (Store, error) {
	var s Store
	err := k.Unmarshal("store", &s) // want "mapstructweak/out-of-range default"
	return s, err
}
