package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		var q Quota
		err := q.Scan(int64(4096))
		return q, err
	}); err != nil || got != "4096" {
		t.Errorf("got %s, %v; want %s", got, err, "4096")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		var q Quota
		err := q.Scan(int64(-1))
		return q, err
	}); err == nil {
		t.Errorf("accepted as %s", got)
	}
}

// attempt gives f's result as text, and turns a panic into an error.
func attempt(f func() (any, error)) (text string, err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v", r)
		}
	}()
	v, err := f()
	if b, ok := v.([]byte); ok {
		return string(b), err
	}
	return fmt.Sprint(v), err
}
