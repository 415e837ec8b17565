package c

import (
	"reflect"
	"testing"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, Dependency{"1.10", "true"})(Parse(`{version: "1.10", optional: true}`))
	wantIs(t, Dependency{Version: "8080"})(Parse(`version: 8080.0`))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	for _, v := range []string{"3.10", "12345678901234567890123"} {
		expectWhole(t, Dependency{Version: v})(Parse("version: " + v))
	}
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

func failOnPanic(t *testing.T) {
	if r := recover(); r != nil {
		t.Errorf("panic: %v", r)
	}
}
