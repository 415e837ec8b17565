package c

import (
	"encoding/json"
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return args(`{"Args":[1,"a"]}`)
	}); err != nil || got != `[1,"a"]` {
		t.Errorf("got %s, %v; want %s", got, err, `[1,"a"]`)
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return args(`{"Args":[9007199254740995]}`)
	}); err == nil && got != "[9007199254740995]" {
		t.Errorf("got %s; want %s or a refusal", got, "[9007199254740995]")
	}
}

func args(doc string) (any, error) {
	j, err := (&Client{[][]byte{[]byte(doc)}}).Next()
	if err != nil {
		return nil, err
	}
	return json.Marshal(j.Args)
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
