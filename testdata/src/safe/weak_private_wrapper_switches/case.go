package c

import "github.com/go-viper/mapstructure/v2"

func decode(in, out any) error { return mapstructure.WeakDecode(in, out) }

// Gates holds feature switches.
type Gates struct{ Alpha, Beta bool }

// ParseGates reads the switches.
func ParseGates(raw map[string]any) (g Gates, err error) {
	err = decode(raw, &g)
	return g, err
}

// Merge joins a list of blocks into one.
func Merge(blocks []map[string]any) (m map[string]any, err error) {
	err = decode(blocks, &m)
	return m, err
}
