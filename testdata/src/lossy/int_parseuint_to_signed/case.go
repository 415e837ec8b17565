package c

import (
	"strconv"
	"strings"
)

// MemoryLimit reads a limit file. It gives -1 where there is no limit.
func MemoryLimit(content []byte) (int64, error) {
	text := strings.TrimSpace(string(content))
	if text == "max" {
		return -1, nil
	}
	limit, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, err
	}
	return int64(limit), nil // want "intwidth/narrowed"
}
