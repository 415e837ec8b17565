package c

import (
	"reflect"
	"strings"
	"testing"

	"fixtures/lossy/json_lines_to_audit_package/audit"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, `{"Action":"import","Details":{"a":1}}`)(imported("{} x\n\n{\"a\":1}"))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, `{"Action":"import","Details":{"a":9007199254740993}}`)(imported(`{"a":9007199254740993}`))
}

func imported(export string) (string, error) {
	var out strings.Builder
	err := Import(&audit.Log{W: &out}, strings.NewReader(export))
	return strings.TrimSpace(out.String()), err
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
