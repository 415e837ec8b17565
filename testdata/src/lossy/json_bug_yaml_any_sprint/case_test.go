package yamlanysprint

import (
	"fmt"
	"testing"

	"go.yaml.in/yaml/v3"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return literal("abc")
	}); err != nil || got != "abc" {
		t.Errorf("got %s, %v; want %s", got, err, "abc")
	}
	if got, err := attempt(func() (any, error) {
		return literal("42")
	}); err != nil || got != "42" {
		t.Errorf("got %s, %v; want %s", got, err, "42")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return literal("1.10")
	}); err == nil && got != "1.10" {
		t.Errorf("got %s; want %s or a refusal", got, "1.10")
	}
}

func literal(doc string) (any, error) {
	var l Literal
	err := yaml.Unmarshal([]byte(doc), &l)
	return l.Text(), err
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
