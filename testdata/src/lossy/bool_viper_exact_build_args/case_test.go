package c

import (
	"reflect"
	"strings"
	"testing"

	"github.com/spf13/viper"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, Build{Args{"jobs": "4"}, []string{"arm", "x86"}})(Load(viperOf("args: {jobs: 4}\nplatforms: arm,x86")))
	wantError(t)(Load(viperOf("typo: 1")))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	expectWhole(t, Build{Args: Args{"cgo": "false"}})(Load(viperOf("args: {cgo: false}")))
}

// expectWhole accepts the value, or an error.
func expectWhole(t *testing.T, want any) func(any, error) {
	return func(got any, err error) {
		t.Helper()
		if err == nil {
			wantIs(t, want)(got, nil)
		}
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
