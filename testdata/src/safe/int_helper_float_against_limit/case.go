package c

import "fixtures/safe/int_helper_float_against_limit/numbers"

func IsHot(reading any) bool {
	degrees, _ := numbers.Float(reading)
	return degrees > 37.5
}
