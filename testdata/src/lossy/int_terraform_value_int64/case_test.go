package c

import (
	"fmt"
	"testing"

	"github.com/hashicorp/terraform-plugin-framework/types"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return QueueModel{types.StringValue("q"), types.Int64Value(60000)}.Request()
	}); err != nil || got != "{q 60000}" {
		t.Errorf("got %s, %v; want %s", got, err, "{q 60000}")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return QueueModel{types.StringValue("q"), types.Int64Value(2592000000)}.Request()
	}); err == nil && got != "{q 2592000000}" {
		t.Errorf("got %s; want %s or a refusal", got, "{q 2592000000}")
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
