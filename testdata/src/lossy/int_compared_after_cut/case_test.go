package c

import (
	"fmt"
	"math/big"
	"strings"
	"testing"
)

func TestOrdinary(t *testing.T) {
	check(t, false, "true", func() string { return show(Matches("-1", 80)) })
	check(t, false, "true", func() string { return show(Matches("80", 80)) })
	check(t, false, "false", func() string { return show(Matches("81", 80)) })
}

func TestLossless(t *testing.T) {
	check(t, true, "false", func() string { return show(Matches("65616", 80)) })
}

// show spells results, whole numbers with their true digits. It panics on an error.
func show(results ...any) string {
	var words []string
	for _, r := range results {
		if f, ok := r.(float64); ok {
			r = big.NewFloat(f)
		}
		switch v := r.(type) {
		case nil:
		case error:
			panic(v)
		case []byte:
			words = append(words, string(v))
		case *big.Float:
			if v.IsInt() {
				words = append(words, v.Text('f', 0))
			} else {
				words = append(words, v.Text('f', -1))
			}
		default:
			words = append(words, fmt.Sprint(v))
		}
	}
	return strings.Join(words, " ")
}

// check compares f's result with want. If mayRefuse, an error or a panic passes too.
func check(t *testing.T, mayRefuse bool, want string, f func() string) {
	t.Helper()
	defer func() {
		if r := recover(); r != nil && !mayRefuse {
			t.Errorf("want %s, refused: %v", want, r)
		}
	}()
	if got := f(); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
