package c

import "strconv"

// Value gives the value of a --set flag its type.
func Value(text string) any {
	if n, err := strconv.Atoi(text); err == nil && text[0] != '0' {
		return n
	}
	return text
}
