package c

import "errors"

// Integer gives any integer as an int64.
func Integer(value any) (int64, error) {
	switch n := value.(type) {
	case int:
		return int64(n), nil
	case uint64:
		return int64(n), nil // want `intwidth/untyped strict`
	}
	return 0, errors.New("not an integer")
}
