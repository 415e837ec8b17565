package c

import (
	"math"
	"strconv"
)

// UID takes the greatest ID for that of nobody.
func UID(text string) (uint32, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0, err
	}
	uid := uint32(n) // want `intwidth/narrowed strict`
	if uid == math.MaxUint32 {
		return 0, nil
	}
	return uid, nil
}
