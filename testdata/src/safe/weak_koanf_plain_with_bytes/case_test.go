package c

import (
	"reflect"
	"testing"

	"github.com/knadh/koanf/v2"
)

func TestWhole(t *testing.T) {
	a, err := Load(koanfOf(map[string]any{"key": "abc", "db.quota": "9007199254740993"}))
	wantIs(t, "abc")(a.Key, err)
	wantIs(t, int64(9007199254740993))(a.DB.Quota, err)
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
