package c

import "github.com/spf13/viper"

// Firewall lists the open ports.
type Firewall struct {
	Ports []uint16 `json:"open"`
}

// Load reads the settings with the caller's options.
func Load(v *viper.Viper, opts ...viper.DecoderConfigOption) (Firewall, error) {
	var f Firewall
	err := v.Unmarshal(&f, opts...) // want "mapstructweak/out-of-range default"
	return f, err
}
