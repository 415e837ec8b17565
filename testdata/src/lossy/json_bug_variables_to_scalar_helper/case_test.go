package variablestoscalarhelper

import (
	"fmt"
	"io"
	"strings"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return whole(`{"Variables":{"id":7}}`)
	}); err != nil || got != "7" {
		t.Errorf("got %s, %v; want %s", got, err, "7")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return whole(`{"Variables":{"id":9007199254740993}}`)
	}); err == nil && got != "9007199254740993" {
		t.Errorf("got %s; want %s or a refusal", got, "9007199254740993")
	}
}

func whole(doc string) (any, error) {
	var id any
	if err := Serve(rd(doc), func(vars map[string]any) { id = vars["id"] }); err != nil {
		return nil, err
	}
	return Whole(id)
}

func rd(s string) io.Reader { return strings.NewReader(s) }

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
