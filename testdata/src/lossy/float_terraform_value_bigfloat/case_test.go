package c

import (
	"fmt"
	"math/big"
	"testing"

	"github.com/hashicorp/terraform-plugin-framework/types"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return (&MemberModel{types.NumberValue(new(big.Float).SetInt64(9))}).Path()
	}); err != nil || got != "/groups/9/members" {
		t.Errorf("got %s, %v; want %s", got, err, "/groups/9/members")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return (&MemberModel{types.NumberValue(new(big.Float).SetInt64(1541815603606036481))}).Path()
	}); err == nil && got != "/groups/1541815603606036481/members" {
		t.Errorf("got %s; want %s or a refusal", got, "/groups/1541815603606036481/members")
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
