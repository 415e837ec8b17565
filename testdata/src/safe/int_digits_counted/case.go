package c

import "errors"

// Length reads a number of at most 18 digits, with underscores between them.
func Length(text string) (int64, error) {
	var n int64
	digits := 0
	for _, c := range text {
		if c == '_' {
			continue
		}
		if digits++; digits > 18 || c < '0' || c > '9' {
			return 0, errors.New("not a length")
		}
		n = n*10 + int64(c-'0')
	}
	return n, nil
}
