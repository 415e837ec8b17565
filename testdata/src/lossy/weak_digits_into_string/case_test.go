package c

import (
	"fmt"
	"strings"
	"testing"

	"github.com/spf13/viper"
)

func TestOrdinary(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return LoadBank(settings(`bank: {holder: a, account_number: "0042"}`))
	}); err != nil || got != "&{a 0042}" {
		t.Errorf("got %s, %v; want %s", got, err, "&{a 0042}")
	}
}

func TestLossless(t *testing.T) {
	if got, err := attempt(func() (any, error) {
		return LoadBank(settings("bank: {holder: a, account_number: 40817810099910004312}"))
	}); err == nil && got != "&{a 40817810099910004312}" {
		t.Errorf("got %s; want %s or a refusal", got, "&{a 40817810099910004312}")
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
