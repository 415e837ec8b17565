package c

import "strconv"

func Value(s string) any {
	if s, err := strconv.ParseBool(s); err == nil { // want `boolstring/parsed strict`
		return s
	}
	return s
}
