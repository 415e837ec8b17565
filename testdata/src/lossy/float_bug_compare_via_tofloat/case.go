// Less(645680099112988673, 645680099112988675) is false; right is true.
package compareviatofloat

import "reflect"

func asFloat(x any) float64 {
	v := reflect.ValueOf(x)
	switch x.(type) {
	case int, int32, int64:
		return float64(v.Int()) // want `intwidth/compared strict`
	case uint, uint32, uint64:
		return float64(v.Uint()) // want `intwidth/compared strict`
	}
	return v.Float()
}
func Less(a, b any) bool { return asFloat(a) < asFloat(b) }
