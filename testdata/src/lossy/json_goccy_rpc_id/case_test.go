package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Answer([]byte(`{"id":1,"method":"m"}`))
	}); err != nil || got != `{"id":1,"result":"m"}` {
		t.Errorf("got %s, %v; want %s", got, err, `{"id":1,"result":"m"}`)
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Answer([]byte(`{"id":1700000000123456789,"method":"m"}`))
	}); err == nil && got != `{"id":1700000000123456789,"result":"m"}` {
		t.Errorf("got %s; want %s or a refusal", got, `{"id":1700000000123456789,"result":"m"}`)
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
