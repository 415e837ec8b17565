package c

import (
	"net/url"
	"testing"
)

func TestNoLoss(t *testing.T) {
	if got, err := GiftCents(url.Values{"amount": {"999999.99"}}); err != nil || got != 99999999 {
		t.Errorf("got %v, %v", got, err)
	}
	for _, in := range []string{"184467440737095517.16", "-1e30"} {
		if !refused(func() error { _, err := GiftCents(url.Values{"amount": {in}}); return err }) {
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
