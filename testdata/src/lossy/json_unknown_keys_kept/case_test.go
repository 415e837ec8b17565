package c

import (
	"encoding/json"
	"reflect"
	"testing"
)

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, `{"name":"a","x":[1,null]}`)(again(`{"x":[1,null],"name":"a"}`))
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	wantIs(t, `{"name":"a","x":9007199254740993}`)(again(`{"name":"a","x":9007199254740993}`))
}

func again(doc string) ([]byte, error) {
	var m Manifest
	if err := json.Unmarshal([]byte(doc), &m); err != nil {
		return nil, err
	}
	return json.Marshal(m)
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
