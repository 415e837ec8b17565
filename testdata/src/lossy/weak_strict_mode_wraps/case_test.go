package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		var p Plugin
		err := p.Configure(map[string]any{"host": "h", "port": 65535})
		return p.Listener, err
	}); err != nil || got != "{h 65535}" {
		t.Errorf("got %s, %v; want %s", got, err, "{h 65535}")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		var p Plugin
		err := p.Configure(map[string]any{"port": 70000})
		return p.Listener, err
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
