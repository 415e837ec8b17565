package c

import (
	"errors"

	"github.com/golang-jwt/jwt/v5"
)

type Verifier struct{ Secret []byte }

func (v *Verifier) key(*jwt.Token) (any, error) { return v.Secret, nil }

func (v *Verifier) Account(bearer string) (int64, error) {
	claims := jwt.MapClaims{}
	if _, err := jwt.ParseWithClaims(bearer, claims, v.key, jwt.WithValidMethods([]string{"HS256"})); err != nil { // want "jsonnumber/integer strict"
		return 0, err
	}
	account, ok := claims["account"].(float64)
	if !ok {
		return 0, errors.New("no account claim")
	}
	return int64(account), nil
}
