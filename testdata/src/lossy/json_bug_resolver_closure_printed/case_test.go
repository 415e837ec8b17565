package resolverclosureprinted

import (
	"fmt"
	"io"
	"strings"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return limit(`{"limit":60}`)
	}); err != nil || got != "60" {
		t.Errorf("got %s, %v; want %s", got, err, "60")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return limit(`{"limit":2592000}`)
	}); err == nil && got != "2592000" {
		t.Errorf("got %s; want %s or a refusal", got, "2592000")
	}
}

// limit gives an error as text: here the refusal of a good value is the fault.

func limit(doc string) (any, error) {
	s, err := FromJSON(rd(doc))
	if err != nil {
		return err.Error(), nil
	}
	n, err := Limit(s)
	if err != nil {
		return err.Error(), nil
	}
	return n, nil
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
