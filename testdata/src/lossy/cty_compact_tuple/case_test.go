package c

import (
	"fmt"
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		v, err := Compact(cty.TupleVal([]cty.Value{cty.StringVal("a"), cty.NullVal(cty.String)}))
		return v.LengthInt(), err
	}); err != nil || got != "1" {
		t.Errorf("got %s, %v; want %s", got, err, "1")
	}
}

func TestLossless(t *testing.T) {
	// Here the panic is the fault, so only a value or an error will do.
	if _, err := attempt(func() (any, error) {
		return Compact(cty.TupleVal([]cty.Value{cty.StringVal("a"), cty.EmptyObjectVal}))
	}); err != nil && strings.HasPrefix(err.Error(), "panic: ") {
		t.Error(err)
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
