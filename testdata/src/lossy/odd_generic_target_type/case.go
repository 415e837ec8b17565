package c

import "strconv"

// Field parses one column into the caller's type.
func Field[T ~int8 | ~int16 | ~int32](column string) (T, error) {
	n, err := strconv.ParseInt(column, 10, 64)
	if err != nil {
		return 0, err
	}
	return T(n), nil // want "intwidth/narrowed"
}
