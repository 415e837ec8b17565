package c

import (
	"io"
	"strconv"
	"strings"
)

func nextToken(r io.ByteReader) string {
	token, n := make([]byte, 64), 0
	for c, err := r.ReadByte(); err == nil && c != ' ' && n < len(token); c, err = r.ReadByte() {
		token[n] = c
		n++
	}
	if n == 0 {
		return "0"
	}
	return string(token[:n])
}

// Preference reads the first field of a record.
func Preference(record string) (uint16, error) {
	n, err := strconv.Atoi(nextToken(strings.NewReader(record)))
	if err != nil {
		return 0, err
	}
	return uint16(n), nil // want `intwidth/narrowed strict`
}
