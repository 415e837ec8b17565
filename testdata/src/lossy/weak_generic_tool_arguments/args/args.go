package args

import "github.com/go-viper/mapstructure/v2"

// As reads the arguments of a call.
func As[T any](call map[string]any) (T, error) {
	var out T
	err := mapstructure.WeakDecode(call, &out) // want "mapstructweak/out-of-range default"
	return out, err
}
