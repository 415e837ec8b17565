package c

import (
	"reflect"
	"testing"

	"github.com/knadh/koanf/v2"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, Cache{9, []string{"ram", "ssd"}})(Load(koanfOf(map[string]any{"cache.max_entries": "9", "cache.tiers": "ram;ssd"})))
	wantError(t)(Load(koanfOf(map[string]any{"cache.typo": 1})))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	wantError(t)(Load(koanfOf(map[string]any{"cache.max_entries": -1})))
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
