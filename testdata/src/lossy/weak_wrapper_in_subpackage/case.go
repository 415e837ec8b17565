package c

import "fixtures/lossy/weak_wrapper_in_subpackage/sub"

// Pool is the metadata of a database component.
type Pool struct {
	MaxConns int32  `meta:"max_conns"`
	Schema   string `meta:"schema"`
}

// ParsePool reads a component's metadata.
func ParsePool(metadata map[string]any) (Pool, error) {
	var p Pool
	err := sub.Decode(metadata, &p)
	return p, err
}
