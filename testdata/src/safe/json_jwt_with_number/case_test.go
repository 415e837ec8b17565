package c

import (
	"fmt"
	"testing"

	"github.com/golang-jwt/jwt/v5"
)

func TestNoLoss(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return Account(signed(jwt.MapClaims{"account": 9007199254740993}), testKey)
	}); err != nil || got != "9007199254740993" {
		t.Errorf("got %s, %v; want %s", got, err, "9007199254740993")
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
