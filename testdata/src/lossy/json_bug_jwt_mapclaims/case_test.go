package jwtmapclaims

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/golang-jwt/jwt/v5"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return uid(42)
	}); err != nil || got != "42" {
		t.Errorf("got %s, %v; want %s", got, err, "42")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return uid(47268765)
	}); err == nil && got != "47268765" {
		t.Errorf("got %s; want %s or a refusal", got, "47268765")
	}
}

func uid(n int64) (any, error) {
	h := http.Header{}
	err := Forward(h, signed(jwt.MapClaims{"uid": n}), func(*jwt.Token) (any, error) { return testKey, nil })
	return h.Get("X-uid"), err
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
