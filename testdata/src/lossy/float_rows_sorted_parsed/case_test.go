package c

import (
	"fmt"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		tb := Table{[][]string{{"10"}, {"9.5"}, {"-1"}}}
		tb.SortNumeric(0)
		return tb.Rows, nil
	}); err != nil || got != "[[-1] [9.5] [10]]" {
		t.Errorf("got %s, %v; want %s", got, err, "[[-1] [9.5] [10]]")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		tb := Table{[][]string{{"1541815603606036482"}, {"1541815603606036481"}}}
		tb.SortNumeric(0)
		return tb.Rows, nil
	}); err == nil && got != "[[1541815603606036481] [1541815603606036482]]" {
		t.Errorf("got %s; want %s or a refusal", got, "[[1541815603606036481] [1541815603606036482]]")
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
