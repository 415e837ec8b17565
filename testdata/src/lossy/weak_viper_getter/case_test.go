package c

import (
	"fmt"
	"strings"
	"testing"

	"github.com/spf13/viper"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return FromConfig(settings("server: {name: a, port: 8080}"))
	}); err != nil || got != "&{a 8080}" {
		t.Errorf("got %s, %v; want %s", got, err, "&{a 8080}")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return FromConfig(settings("server: {port: 70000}"))
	}); err == nil {
		t.Errorf("accepted as %s", got)
	}
}

func settings(doc string) *viper.Viper {
	v := viper.New()
	v.SetConfigType("yaml")
	_ = v.ReadConfig(strings.NewReader(doc))
	return v
}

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
