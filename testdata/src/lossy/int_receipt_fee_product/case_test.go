package c

import "testing"

func TestOrdinary(t *testing.T) {
	if got, err := FeePaid([]byte(`{"gasUsed":21000,"effectiveGasPrice":30000000000}`)); err != nil || got != 630000000000000 {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestLossless(t *testing.T) {
	for _, in := range []string{`{"gasUsed":12000000,"effectiveGasPrice":2000000000000}`} {
		if !refused(func() error { _, err := FeePaid([]byte(in)); return err }) {
			t.Errorf("%q was accepted", in)
		}
	}
}

// refused reports whether f returns an error or panics.
func refused(f func() error) (stopped bool) {
	defer func() {
		if recover() != nil {
			stopped = true
		}
	}()
	return f() != nil
}
