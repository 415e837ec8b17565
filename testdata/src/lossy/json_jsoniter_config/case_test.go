package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Enricher{"h"}.Line(`{"span":8}`)
	}); err != nil || got != `{"host":"h","span":8}` {
		t.Errorf("got %s, %v; want %s", got, err, `{"host":"h","span":8}`)
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Enricher{"h"}.Line(`{"span":7205759403792793601}`)
	}); err == nil && got != `{"host":"h","span":7205759403792793601}` {
		t.Errorf("got %s; want %s or a refusal", got, `{"host":"h","span":7205759403792793601}`)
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
