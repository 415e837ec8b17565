package c

import (
	"fmt"

	"github.com/mitchellh/mapstructure"
)

// Fields are the raw fields of a request.
type Fields map[string]any

// Get reads a field as the kind that its schema declares.
func (f Fields) Get(name, kind string) (any, error) {
	switch kind {
	case "bool":
		var b bool
		err := mapstructure.WeakDecode(f[name], &b)
		return b, err
	case "int":
		var n int
		err := mapstructure.WeakDecode(f[name], &n) // want "mapstructweak/fraction default"
		return n, err
	case "ports":
		var ports []uint16
		err := mapstructure.WeakDecode(f[name], &ports) // want "mapstructweak/out-of-range default"
		return ports, err
	}
	return nil, fmt.Errorf("unknown kind %q", kind)
}
