package c

import (
	"reflect"
	"strings"
	"testing"

	"github.com/spf13/viper"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, map[string]float32{"a": 0.1, "b": 16777216, "c": 2.5})(Weights(viperOf(`weights: {a: 0.1, b: 16777216, c: "2.5"}`)))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	for _, n := range []string{"1.0e+40", "16777217", `"16777217"`} {
		wantError(t)(Weights(viperOf("weights: {a: " + n + "}")))
	}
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
