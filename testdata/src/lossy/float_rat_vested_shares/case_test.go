package c

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"
)

func TestOrdinary(t *testing.T) {
	expect(t, func() string { return show(Vested(1000, br("1/4"))) }, "250")
	expect(t, func() string { return show(Vested(10, br("1/3"))) }, "3")
}

func TestLossless(t *testing.T) {
	expect(t, func() string { return show(Vested(18014398509481986, br("1/2"))) }, "9007199254740993")
}

func br(s string) *big.Rat { r, _ := new(big.Rat).SetString(s); return r }

// outcome is f's result, or "refused" if f panics.
func outcome(f func() string) (got string) {
	defer func() {
		if recover() != nil {
			got = "refused"
		}
	}()
	return f()
}

// show prints results with the true digits of whole floats. An error is "refused".
func show(results ...any) string {
	var out []string
	for _, r := range results {
		switch r := r.(type) {
		case nil:
		case error:
			return "refused"
		case float32:
			out = append(out, show(float64(r)))
		case float64:
			out = append(out, show(big.NewFloat(r)))
		case *big.Float:
			if r.IsInt() {
				out = append(out, r.Text('f', 0))
			} else {
				out = append(out, r.Text('f', -1))
			}
		case []byte:
			out = append(out, string(r))
		default:
			out = append(out, fmt.Sprint(r))
		}
	}
	return strings.Join(out, " ")
}

// expect wants f to give one of the allowed outcomes.
func expect(t *testing.T, f func() string, allowed ...string) {
	t.Helper()
	if got := outcome(f); !slices.Contains(allowed, got) {
		t.Errorf("got %s, want one of %q", got, allowed)
	}
}
