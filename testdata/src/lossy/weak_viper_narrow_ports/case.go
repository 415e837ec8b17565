package c

import (
	"time"

	"github.com/spf13/viper"
)

// Peer describes one routing neighbour.
type Peer struct {
	AS        uint32
	Port      uint16
	HopLimit  uint8 `mapstructure:"hop-limit"`
	Keepalive time.Duration
	VLANs     []int
}

// LoadPeer reads a peer from the settings.
func LoadPeer(v *viper.Viper) (Peer, error) {
	peer := Peer{Port: 179}
	if err := v.Unmarshal(&peer); err != nil { // want "mapstructweak/out-of-range default"
		return Peer{}, err
	}
	return peer, nil
}
