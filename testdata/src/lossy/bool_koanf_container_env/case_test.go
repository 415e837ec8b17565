package c

import (
	"reflect"
	"testing"
	"time"

	"github.com/knadh/koanf/v2"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, Container{map[string]string{"PORT": "80"}, 24 * time.Hour})(Load(koanfOf(map[string]any{"container.env.PORT": 80, "container.stop_after": "1d"})))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	expectWhole(t, Container{Env: map[string]string{"DEBUG": "true"}})(Load(koanfOf(map[string]any{"container.env.DEBUG": true})))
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

func koanfOf(values map[string]any) *koanf.Koanf {
	k := koanf.New(".")
	for key, v := range values {
		if err := k.Set(key, v); err != nil {
			panic(err)
		}
	}
	return k
}

func failOnPanic(t *testing.T) {
	if r := recover(); r != nil {
		t.Errorf("panic: %v", r)
	}
}
