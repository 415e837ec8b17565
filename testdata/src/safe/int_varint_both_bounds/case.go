package c

import (
	"encoding/binary"
	"errors"
	"math"
)

// Offset reads a signed 16-bit field of a record.
func Offset(record []byte) (int16, error) {
	n, _ := binary.Varint(record)
	if n < math.MinInt16 || n > math.MaxInt16 {
		return 0, errors.New("out of range")
	}
	return int16(n), nil
}
