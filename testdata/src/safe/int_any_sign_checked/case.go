package c

import (
	"fmt"
	"reflect"
)

func Count(v any) (uint64, error) {
	switch rv := reflect.ValueOf(v); {
	case rv.CanUint():
		return rv.Uint(), nil
	case rv.CanInt():
		if n := rv.Int(); n >= 0 {
			return uint64(n), nil
		}
	}
	return 0, fmt.Errorf("%v is no count", v)
}
