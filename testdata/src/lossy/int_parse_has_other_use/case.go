package c

import "strconv"

// Length encodes a size for either version of the header.
func Length(text string, wide bool) (short uint32, long uint64, err error) {
	size, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, 0, err
	}
	if wide {
		return 0, size, nil
	}
	return uint32(size), 0, nil // want "intwidth/narrowed"
}
