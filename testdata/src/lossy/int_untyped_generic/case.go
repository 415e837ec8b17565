package c

import "errors"

func Number[T ~int64 | ~uint64](value any) (T, error) {
	switch n := value.(type) {
	case uint8:
		return T(n), nil
	case int:
		return T(n), nil // want `intwidth/untyped strict`
	}
	return 0, errors.New("not an integer")
}
