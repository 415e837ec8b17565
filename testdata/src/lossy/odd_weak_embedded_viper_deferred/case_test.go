package c

import (
	"reflect"
	"strings"
	"testing"

	"github.com/spf13/viper"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, uint8(64))(Settings{viperOf("a: 1")}.TTL())
	wantIs(t, uint8(255))(Settings{viperOf(`ttl: "255"`)}.TTL())
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	wantError(t)(Settings{viperOf("ttl: 300")}.TTL())
}

func wantError(t *testing.T) func(any, error) {
	return func(got any, err error) {
		t.Helper()
		if err == nil {
			t.Errorf("accepted as %v", got)
		}
	}
}

func wantIs(t *testing.T, want any) func(any, error) {
	return func(got any, err error) {
		t.Helper()
		if b, ok := got.([]byte); ok {
			got = string(b)
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %#v, %v; want %#v", got, err, want)
		}
	}
}

func viperOf(doc string) *viper.Viper {
	v := viper.New()
	v.SetConfigType("yaml")
	if err := v.ReadConfig(strings.NewReader(doc)); err != nil {
		panic(err)
	}
	return v
}

func failOnPanic(t *testing.T) {
	if r := recover(); r != nil {
		t.Errorf("panic: %v", r)
	}
}
