package c

import (
	"errors"
	"reflect"
)

func Natural(v any) (uint64, error) {
	if value := reflect.ValueOf(v); value.CanInt() && value.Int() >= 0 {
		return uint64(value.Int()), nil
	}
	return 0, errors.New("not a natural number")
}
