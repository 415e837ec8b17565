package c

import "github.com/go-viper/mapstructure/v2"

// Toggle is a switch in a plan.
type Toggle bool

// Text renders one plan value.
func Text(value any) (s string, err error) {
	err = mapstructure.WeakDecode(value, &s) // want "boolstring/weak-bool default"
	return s, err
}

// Texts renders a list of plan values, or a single one.
func Texts(value any) (list []string, err error) {
	err = mapstructure.WeakDecode(value, &list) // want "boolstring/weak-bool default"
	return list, err
}
