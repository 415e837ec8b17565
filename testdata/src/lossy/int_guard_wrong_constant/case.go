package c

import (
	"fmt"
	"math"
	"strconv"
)

// Partition reads a partition number.
func Partition(arg string) (int32, error) {
	n, err := strconv.ParseInt(arg, 10, 64)
	if err != nil || n < 0 || n > math.MaxUint32 {
		return 0, fmt.Errorf("bad partition %q", arg)
	}
	return int32(n), nil // want "intwidth/narrowed"
}
