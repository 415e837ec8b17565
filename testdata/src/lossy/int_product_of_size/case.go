package c

import (
	"strconv"
	"strings"
)

// Bytes reads a size such as 512 or 4G.
func Bytes(text string) (int64, error) {
	unit := int64(1)
	if digits, found := strings.CutSuffix(text, "G"); found {
		text, unit = digits, 1<<30
	}
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0, err
	}
	return n * unit, nil // want `intwidth/product strict`
}
