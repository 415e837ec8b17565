package c

import (
	"fmt"

	"github.com/golang-jwt/jwt/v5"
)

var secret = []byte("secret")

func key(*jwt.Token) (any, error) { return secret, nil }

func Subject(signed string) (string, error) {
	token, err := jwt.Parse(signed, key) // want "jsonnumber/printed strict"
	if err != nil {
		return "", err
	}
	return fmt.Sprint(token.Claims.(jwt.MapClaims)["uid"]), nil
}

func Filled(signed string) (string, error) {
	claims := jwt.MapClaims{}
	_, err := jwt.NewParser(jwt.WithValidMethods([]string{"HS256"})).ParseWithClaims(signed, claims, key) // want "jsonnumber/integer strict"
	uid, _ := claims["uid"].(float64)
	return fmt.Sprint(int64(uid)), err
}

func Unverified(signed string) (string, error) {
	claims := jwt.MapClaims{}
	_, _, err := new(jwt.Parser).ParseUnverified(signed, claims) // want "jsonnumber/printed strict"
	return fmt.Sprint(claims["uid"]), err
}

func Declared(signed string) (string, error) {
	claims, parser := jwt.MapClaims{}, jwt.Parser{}
	_, _, err := parser.ParseUnverified(signed, claims) // want "jsonnumber/printed strict"
	return fmt.Sprint(claims["uid"]), err
}

func Exact(signed string) (string, error) {
	token, err := jwt.Parse(signed, key, jwt.WithJSONNumber())
	if err != nil {
		return "", err
	}
	return fmt.Sprint(token.Claims.(jwt.MapClaims)["uid"]), nil
}
