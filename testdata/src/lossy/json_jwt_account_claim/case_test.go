package c

import (
	"fmt"
	"testing"

	"github.com/golang-jwt/jwt/v5"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return (&Verifier{testKey}).Account(signed(jwt.MapClaims{"account": 77}))
	}); err != nil || got != "77" {
		t.Errorf("got %s, %v; want %s", got, err, "77")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return (&Verifier{testKey}).Account(signed(jwt.MapClaims{"account": 1541815603606036481}))
	}); err == nil && got != "1541815603606036481" {
		t.Errorf("got %s; want %s or a refusal", got, "1541815603606036481")
	}
}

func signed(claims jwt.MapClaims) string {
	s, _ := jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString(testKey)
	return s
}

var testKey = []byte("0123456789abcdef0123456789abcdef")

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
