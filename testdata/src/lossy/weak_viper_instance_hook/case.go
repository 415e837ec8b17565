package c

import (
	"net/netip"
	"strings"

	"github.com/go-viper/mapstructure/v2"
	"github.com/spf13/viper"
)

// Tunnel is one overlay link.
type Tunnel struct {
	Peer netip.Addr
	VNI  uint32
}

// Load reads a YAML document.
func Load(doc string) (t Tunnel, err error) {
	v := viper.NewWithOptions(viper.WithDecodeHook(mapstructure.TextUnmarshallerHookFunc()))
	v.SetConfigType("yaml")
	if err = v.ReadConfig(strings.NewReader(doc)); err == nil {
		err = v.Unmarshal(&t) // want "mapstructweak/out-of-range default"
	}
	return t, err
}
