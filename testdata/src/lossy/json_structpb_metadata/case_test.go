package c

import (
	"fmt"
	"strconv"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return sentID(12)
	}); err != nil || got != "12" {
		t.Errorf("got %s, %v; want %s", got, err, "12")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return sentID(1541815603606036481)
	}); err == nil && got != "1541815603606036481" {
		t.Errorf("got %s; want %s or a refusal", got, "1541815603606036481")
	}
}

func sentID(id int64) (any, error) {
	s, err := Order{id, "new"}.Metadata()
	if err != nil {
		return nil, err
	}
	v := s.Fields["order_id"]
	if text := v.GetStringValue(); text != "" {
		return text, nil
	}
	return strconv.FormatFloat(v.GetNumberValue(), 'f', 0, 64), nil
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
