package c

import (
	"fmt"
	"net/http"
	"testing"
)

func TestNoLoss(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return RetryAfter(http.Header{"Retry-After": {"1.5"}})
	}); err != nil || got != "1.5s" {
		t.Errorf("got %s, %v; want %s", got, err, "1.5s")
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
