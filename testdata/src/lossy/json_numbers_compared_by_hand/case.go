package c

import "encoding/json"

func same(a, b any) bool {
	switch x := a.(type) {
	case float64:
		y, ok := b.(float64)
		return ok && x == y
	case string:
		return x == b
	}
	return false
}

func Same(a, b string) bool {
	var x, y any
	_ = json.Unmarshal([]byte(a), &x) // want `jsonnumber/compared strict`
	_ = json.Unmarshal([]byte(b), &y) // want `jsonnumber/compared strict`
	return same(x, y)
}
