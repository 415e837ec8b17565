package c

import "strconv"

func Field(text string) any {
	if n, err := strconv.Atoi(text); err == nil && strconv.Itoa(n) == text {
		return n
	} else if f, err := strconv.ParseFloat(text, 64); err == nil { // want `boolstring/numeral strict`
		return f
	}
	return text
}
