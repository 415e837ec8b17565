package c

import "strconv"

// Literal gives the value of a token, or nil.
func Literal(token string) any {
	if f, err := strconv.ParseFloat(token, 32); err == nil { // want `floatprec/single strict`
		return f
	}
	return nil
}

func Coarse(token string) float32 {
	f, _ := Literal(token).(float64)
	return float32(f)
}
