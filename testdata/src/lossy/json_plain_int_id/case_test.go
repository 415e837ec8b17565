package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return ParseMessage([]byte(`{"message_id":4,"text":"hi"}`))
	}); err != nil || got != "{4 hi}" {
		t.Errorf("got %s, %v; want %s", got, err, "{4 hi}")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return ParseMessage([]byte(`{"message_id":1541815603606036481,"text":"hi"}`))
	}); err == nil && got != "{1541815603606036481 hi}" {
		t.Errorf("got %s; want %s or a refusal", got, "{1541815603606036481 hi}")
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
