package c

import (
	"reflect"
	"strings"
	"testing"

	"github.com/spf13/viper"
)

func TestWhole(t *testing.T) {
	wantIs(t, map[string]string{"a": "true"})(Headers(viperOf(`headers: {a: "true"}`)))
	wantError(t)(Headers(viperOf(`headers: {a: true}`)))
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
