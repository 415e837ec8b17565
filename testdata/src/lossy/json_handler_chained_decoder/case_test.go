package c

import (
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, `{"n":1,"status":"new"}`)(post(`{"n":1} trailing`), nil)
	wantIs(t, `{"status":"new"}`)(post(``), nil)
	wantIs(t, `bad body`)(post(`{`), nil)
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, `{"n":1234567890123456789,"status":"new"}`)(post(`{"n":1234567890123456789}`), nil)
}

func post(body string) string {
	w := httptest.NewRecorder()
	Create(w, httptest.NewRequest("POST", "/", strings.NewReader(body)))
	return strings.TrimSpace(w.Body.String())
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
