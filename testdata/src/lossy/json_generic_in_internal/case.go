package c

import (
	"reflect"

	"fixtures/lossy/json_generic_in_internal/internal/decode"
)

func Same(a, b string) bool {
	x, _ := decode.As[map[string]any](a)
	y, _ := decode.As[map[string]any](b)
	return reflect.DeepEqual(x, y)
}
