package c

import (
	"reflect"
	"testing"

	"github.com/knadh/koanf/v2"
)

func TestWhole(t *testing.T) {
	wantIs(t, map[string]string{"a": "x"})(Labels(koanfOf(map[string]any{"labels.a": "x"})))
	wantError(t)(Labels(koanfOf(map[string]any{"labels.a": true})))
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
