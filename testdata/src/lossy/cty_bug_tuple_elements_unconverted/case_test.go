package tupleelementsunconverted

import (
	"fmt"
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return toSet(cty.StringVal("a"), cty.StringVal("b"))
	}); err != nil || got != "2" {
		t.Errorf("got %s, %v; want %s", got, err, "2")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return toSet(cty.TupleVal([]cty.Value{cty.StringVal("a")}), cty.StringVal("b"))
	}); err == nil && got != "2" {
		t.Errorf("got %s; want %s or a refusal", got, "2")
	}
}

// toSet tells cty's own panic from any other outcome. ToSet has no error result, so a fix may refuse by a panic of its own.

func toSet(members ...cty.Value) (out any, err error) {
	defer func() {
		if r := recover(); r != nil {
			if strings.HasPrefix(fmt.Sprint(r), "inconsistent set element types (") {
				out = r
			} else {
				err = fmt.Errorf("%v", r)
			}
		}
	}()
	return ToSet(cty.TupleVal(members), make([]func(cty.Value) cty.Value, len(members))).LengthInt(), nil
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
