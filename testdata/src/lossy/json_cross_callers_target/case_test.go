package c

import (
	"fmt"
	"testing"

	"fixtures/lossy/json_cross_callers_target/cache"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Rename(cache.Store{"k": `{"id":3}`}, "k", "b")
	}); err != nil || got != `{"id":3,"name":"b"}` {
		t.Errorf("got %s, %v; want %s", got, err, `{"id":3,"name":"b"}`)
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Rename(cache.Store{"k": `{"id":9007199254740995}`}, "k", "b")
	}); err == nil && got != `{"id":9007199254740995,"name":"b"}` {
		t.Errorf("got %s; want %s or a refusal", got, `{"id":9007199254740995,"name":"b"}`)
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
