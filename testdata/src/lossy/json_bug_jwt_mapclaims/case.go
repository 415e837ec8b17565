// A token with the claim "uid":47268765 sets the header to 4.7268765e+07; right is 47268765.
package jwtmapclaims

import (
	"fmt"
	"github.com/golang-jwt/jwt/v5"
	"net/http"
)

func Forward(h http.Header, signed string, key jwt.Keyfunc) error {
	token, err := jwt.NewParser().Parse(signed, key) // want "jsonnumber/printed strict"
	if err != nil {
		return err
	}
	for name, value := range token.Claims.(jwt.MapClaims) {
		h.Set("X-"+name, fmt.Sprint(value))
	}
	return nil
}
