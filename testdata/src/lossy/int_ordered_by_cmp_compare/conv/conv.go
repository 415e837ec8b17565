package conv

import "reflect"

func Float(v any) float64 {
	if value := reflect.ValueOf(v); value.CanInt() {
		return float64(value.Int())
	}
	f, _ := v.(float64)
	return f
}
