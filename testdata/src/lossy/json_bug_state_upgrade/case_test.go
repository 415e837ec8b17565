package schema

import (
	"fmt"
	"testing"

	"github.com/zclconf/go-cty/cty"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return upgraded(`{"id":7,"retired":true}`)
	}); err != nil || got != "7" {
		t.Errorf("got %s, %v; want %s", got, err, "7")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return upgraded(`{"id":9007199254740993}`)
	}); err == nil && got != "9007199254740993" {
		t.Errorf("got %s; want %s or a refusal", got, "9007199254740993")
	}
}

func upgraded(doc string) (any, error) {
	var r Request
	r.RawState.JSON = []byte(doc)
	v, err := Upgrade(&r, cty.Object(map[string]cty.Type{"id": cty.Number}))
	if err != nil {
		return nil, err
	}
	return v.GetAttr("id").AsBigFloat().Text('f', 0), nil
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
