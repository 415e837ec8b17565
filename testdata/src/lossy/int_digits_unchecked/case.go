package c

import "errors"

// Length reads the value of a Content-Length header.
func Length(header []byte) (int64, error) {
	var n int64
	for _, c := range header {
		if c < '0' || c > '9' {
			return 0, errors.New("not a length")
		}
		n = n*10 + int64(c-'0') // want `intwidth/digits strict`
	}
	return n, nil
}
