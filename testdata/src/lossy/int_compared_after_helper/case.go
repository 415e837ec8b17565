package c

import "fixtures/lossy/int_compared_after_helper/numbers"

func Equal(a, b any) bool {
	x, isNumber := numbers.Float(a) // want `intwidth/compared strict`
	y, _ := numbers.Float(b)        // want `intwidth/compared strict`
	return isNumber && x == y
}
