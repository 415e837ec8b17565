package c

import "errors"

// Length reads the value of a Content-Length header.
func Length(header []byte) (int64, error) {
	var n int64
	for _, c := range header {
		if c < '0' || c > '9' {
			return 0, errors.New("not a length")
		}
		next := 10*n + int64(c) - '0' // want `intwidth/digits strict`
		if next < n {
			return 0, errors.New("too long")
		}
		n = next
	}
	return n, nil
}
