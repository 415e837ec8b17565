package c

import (
	"errors"
	"math"
	"reflect"
)

// Set stores a decoded integer in an unsigned field.
func Set(field reflect.Value, data any) error {
	n, _ := data.(int64)
	unsigned := uint64(n) // want `intwidth/sign strict`
	if field.Kind() == reflect.Uint8 && (n < 0 || unsigned > math.MaxUint8) {
		return errors.New("out of range")
	}
	field.SetUint(unsigned)
	return nil
}
