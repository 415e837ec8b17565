package c

import (
	"math/big"
	"testing"
)

func TestNoLoss(t *testing.T) {
	if got := ToScript(big.NewInt(-42)); got != -42.0 {
		t.Errorf("got %v", got)
	}
	for _, in := range []string{"9007199254740993", "9223372036854775808"} {
		n, _ := new(big.Int).SetString(in, 10)
		if got := ToScript(n); got != in {
			t.Errorf("%s became %v", in, got)
		}
	}
}
