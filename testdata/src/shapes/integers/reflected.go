package integers

import (
	"math"
	"reflect"
	"strconv"
)

func DecodeInt(text string, to reflect.Value) error {
	n, err := strconv.ParseInt(text, 10, 64)
	to.SetInt(n) // want `intwidth/reflected strict`
	return err
}

func SetFirst(text string, to reflect.Value) error {
	n, err := strconv.Atoi(text)
	if kind := to.Field(0).Kind(); kind == reflect.Int8 || kind == reflect.Int {
		to.Field(0).SetInt(int64(n)) // want `intwidth/reflected default`
	}
	return err
}

func SetPattern(text string, to reflect.Value) {
	if n, _ := strconv.ParseUint(text, 16, 32); to.Kind() == reflect.Int32 {
		to.SetInt(int64(n)) // want `intwidth/reflected strict`
	}
}

func SetIntAndLook(text string, to reflect.Value) bool {
	n, _ := strconv.ParseInt(text, 10, 64)
	to.SetInt(n)
	return to.Int() == n
}

func SetIntWithin(text string, to reflect.Value) {
	n, _ := strconv.ParseInt(text, 10, 64)
	if to.Kind() == reflect.Int8 && (n < math.MinInt8 || n > math.MaxInt8) {
		return
	}
	to.SetInt(n)
}

func SetEither(text string, to reflect.Value) {
	switch n, _ := strconv.ParseInt(text, 10, 64); to.Kind() {
	case reflect.Int64, reflect.Uint8:
		if to.CanInt() {
			to.SetInt(n)
		}
	}
}
