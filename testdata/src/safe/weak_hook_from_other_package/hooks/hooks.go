package hooks

import (
	"fmt"
	"reflect"
	"strconv"

	"github.com/go-viper/mapstructure/v2"
)

// InRange lets only a decimal integer that fits reach a signed field.
func InRange() mapstructure.DecodeHookFuncValue {
	return func(from, to reflect.Value) (any, error) {
		data := from.Interface()
		if !to.CanInt() || from.Type() == to.Type() {
			return data, nil
		}
		n, err := strconv.ParseInt(fmt.Sprint(data), 10, 64)
		if err != nil || to.OverflowInt(n) {
			return nil, fmt.Errorf("%v is not a %s", data, to.Type())
		}
		return n, nil
	}
}
