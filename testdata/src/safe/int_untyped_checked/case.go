package c

import (
	"errors"
	"math"
)

// Integer gives any integer as an int64.
func Integer(value any) (int64, error) {
	switch n := value.(type) {
	case int:
		return int64(n), nil
	case uint64:
		if n > math.MaxInt64 {
			break
		}
		return int64(n), nil
	}
	return 0, errors.New("not an integer")
}
