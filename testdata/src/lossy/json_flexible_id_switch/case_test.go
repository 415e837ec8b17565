package c

import (
	"encoding/json"
	"reflect"
	"testing"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	for _, doc := range []string{`1000`, `"1000"`, `1e3`, `1000.0`} {
		wantIs(t, ID(1000))(read(doc))
	}
	wantError(t)(read(`true`))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, ID(9007199254740993))(read(`9007199254740993`))
}

func read(doc string) (id ID, err error) {
	err = json.Unmarshal([]byte(doc), &id)
	return id, err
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

func failOnPanic(t *testing.T) {
	if r := recover(); r != nil {
		t.Errorf("panic: %v", r)
	}
}
