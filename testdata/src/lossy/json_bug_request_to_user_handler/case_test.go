package requesttouserhandler

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return bound(`{"Args":{"id":7}}`)
	}); err != nil || got != "7" {
		t.Errorf("got %s, %v; want %s", got, err, "7")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return bound(`{"Args":{"id":9007199254740993}}`)
	}); err == nil && got != "9007199254740993" {
		t.Errorf("got %s; want %s or a refusal", got, "9007199254740993")
	}
}

func bound(doc string) (any, error) {
	var a struct{ ID int64 }
	err := Serve([]byte(doc), func(c Call) error { return c.Bind(&a) })
	return a.ID, err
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
