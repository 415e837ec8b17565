package c

import "testing"

func TestOrdinary(t *testing.T) {
	if got, err := (State{obj{"n": 1, "token": "x"}}).Public(); err != nil || string(got) != `{"n":1}` {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestLossless(t *testing.T) {
	if got, err := (State{obj{"n": int64(1<<53 + 1)}}).Public(); err != nil || string(got) != `{"n":9007199254740993}` {
		t.Errorf("got %v, %v", got, err)
	}
}

type obj = map[string]any
