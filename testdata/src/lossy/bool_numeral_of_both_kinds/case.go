package c

import "strconv"

func Value(text string) any {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil { // want `boolstring/numeral strict`
		return n
	}
	if f, err := strconv.ParseFloat(text, 64); err == nil {
		return f
	}
	return text
}
