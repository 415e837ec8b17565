package c

import (
	"fmt"
	"testing"

	"github.com/golang-jwt/jwt/v5"
)

func TestNoLoss(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		at, err := Expiry(signed(jwt.MapClaims{"exp": 9000000000}), testKey)
		return at.Unix(), err
	}); err != nil || got != "9000000000" {
		t.Errorf("got %s, %v; want %s", got, err, "9000000000")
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
