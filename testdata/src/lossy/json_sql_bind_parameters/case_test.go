package c

import (
	"fmt"
	"testing"
)

type recorder struct{ bound string }

func (r *recorder) Exec(_ string, args ...any) error {
	for _, a := range args {
		r.bound += fmt.Sprintf("%T:%v;", a, a)
	}
	return nil
}

func replay(params string) (string, error) {
	var r recorder
	err := Replay(&r, []byte(`{"sql":"INSERT","params":`+params+`}`))
	return r.bound, err
}

func TestOrdinary(t *testing.T) {
	if got, err := replay(`[3,2.5,"4",7.0]`); err != nil || got != "int64:3;float64:2.5;string:4;int64:7;" {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestLossless(t *testing.T) {
	if got, err := replay(`[4611686018427387905]`); err != nil || got != "int64:4611686018427387905;" {
		t.Errorf("got %v, %v", got, err)
	}
}
