package c

import (
	"fmt"
	"testing"

	"github.com/golang-jwt/jwt/v5"
)

func check(t *testing.T, uid int64) {
	t.Helper()
	signed, _ := jwt.NewWithClaims(jwt.SigningMethodHS256, jwt.MapClaims{"uid": uid, "exp": 99999999999}).SignedString(secret)
	for i, read := range []func(string) (string, error){Subject, Filled, Unverified, Declared, Exact} {
		if got, err := read(signed); err != nil || got != fmt.Sprint(uid) {
			t.Errorf("%d: got %s, %v", i, got, err)
		}
	}
}

func TestOrdinary(t *testing.T) { check(t, 42) }

func TestLossless(t *testing.T) { check(t, 1<<53+1) }
