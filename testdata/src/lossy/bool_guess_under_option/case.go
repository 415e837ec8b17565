package c

import "strconv"

func Value(text string, guess bool) any {
	if guess {
		if n, err := strconv.Atoi(text); err == nil && strconv.Itoa(n) == text {
			return n
		}
		if b, err := strconv.ParseBool(text); err == nil { // want `boolstring/parsed strict`
			return b
		}
	}
	return text
}
