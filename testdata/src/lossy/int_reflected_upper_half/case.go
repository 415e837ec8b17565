package c

import (
	"errors"
	"reflect"
)

func Integer(value any) (int64, error) {
	switch v := reflect.ValueOf(value); v.Kind() {
	case reflect.Uint8, reflect.Uint64:
		return int64(v.Uint()), nil // want `intwidth/untyped strict`
	}
	return 0, errors.New("not an unsigned integer")
}
