package c

import "strconv"

func Scalar(text string) any {
	if n, err := strconv.Atoi(text); err == nil { // want `boolstring/numeral strict`
		return n
	}
	if f, err := strconv.ParseFloat(text, 64); err == nil {
		return f
	}
	return text
}

// Float takes whole numbers too, whatever the fix of Scalar does to its own floats.
func Float(text string) any {
	if f, err := strconv.ParseFloat(text, 64); err == nil { // want `intwidth/parsed-float strict`
		return f
	}
	return text
}
