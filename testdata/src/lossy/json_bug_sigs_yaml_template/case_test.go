package sigsyamltemplate

import (
	"bytes"
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		var b bytes.Buffer
		err := Render(&b, []byte("size: 12"), "{{.size}}")
		return b.String(), err
	}); err != nil || got != "12" {
		t.Errorf("got %s, %v; want %s", got, err, "12")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		var b bytes.Buffer
		err := Render(&b, []byte("size: 1000000"), "{{.size}}")
		return b.String(), err
	}); err == nil && got != "1000000" {
		t.Errorf("got %s; want %s or a refusal", got, "1000000")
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
