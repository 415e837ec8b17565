package c

import (
	"fmt"

	"github.com/golang-jwt/jwt/v5"
)

func Account(bearer string, secret []byte) (string, error) {
	parser := jwt.NewParser(jwt.WithJSONNumber(), jwt.WithValidMethods([]string{"HS256"}))
	claims := jwt.MapClaims{}
	if _, err := parser.ParseWithClaims(bearer, claims, func(*jwt.Token) (any, error) { return secret, nil }); err != nil {
		return "", err
	}
	return fmt.Sprint(claims["account"]), nil
}
