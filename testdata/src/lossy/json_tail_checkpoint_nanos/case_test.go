package c

import (
	"testing"
	"testing/fstest"
)

func since(checkpoint string) (int64, error) {
	f, err := Open(fstest.MapFS{"checkpoint.json": {Data: []byte(checkpoint)}})
	if err != nil {
		return 0, err
	}
	return f.Since("app").UnixNano(), nil
}

func TestOrdinary(t *testing.T) {
	if got, err := since(`{"app":1e9}`); err != nil || got != 1000000000 {
		t.Errorf("got %v, %v", got, err)
	}
	if got, err := since(`{"app":"5"}`); err != nil || got != 0 {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestLossless(t *testing.T) {
	if got, err := since(`{"app":1700000000123456789}`); err != nil || got != 1700000000123456789 {
		t.Errorf("got %v, %v", got, err)
	}
}
