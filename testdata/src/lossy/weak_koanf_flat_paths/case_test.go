package c

import (
	"reflect"
	"testing"
	"time"

	"github.com/knadh/koanf/v2"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, Limits{20, 48 * time.Hour})(Load(koanfOf(map[string]any{"db.conns": "20", "http.idle": "2d"})))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	wantError(t)(Load(koanfOf(map[string]any{"db.conns": 1 << 31})))
	wantError(t)(Load(koanfOf(map[string]any{"db.conns": 1.5})))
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
