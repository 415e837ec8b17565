package c

import (
	"time"

	"github.com/golang-jwt/jwt/v5"
)

func Expiry(bearer string, secret []byte) (time.Time, error) {
	token, err := jwt.Parse(bearer, func(*jwt.Token) (any, error) { return secret, nil })
	if err != nil {
		return time.Time{}, err
	}
	exp, _ := token.Claims.(jwt.MapClaims)["exp"].(float64)
	return time.Unix(int64(exp), 0), nil
}
