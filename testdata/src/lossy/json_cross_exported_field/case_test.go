package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return ChatPath([]byte(`{"meta":{"chat":42}}`))
	}); err != nil || got != "/chats/42/messages" {
		t.Errorf("got %s, %v; want %s", got, err, "/chats/42/messages")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return ChatPath([]byte(`{"meta":{"chat":55012345}}`))
	}); err == nil && got != "/chats/55012345/messages" {
		t.Errorf("got %s; want %s or a refusal", got, "/chats/55012345/messages")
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
