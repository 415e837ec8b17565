package c

import "testing"

// Each of these takes a document that is one number, and gives that number back.
var copiers = map[string]func([]byte) ([]byte, error){
	"ByInterface": ByInterface,
	"ByTable":     ByTable,
	"ByClosure":   ByClosure,
	"ByWrapper":   ByWrapper,
	"ByResult":    ByResult,
	"ByOption":    ByOption,
}

func check(t *testing.T, number string) {
	t.Helper()
	for name, copier := range copiers {
		if got, err := copier([]byte(number)); err != nil || string(got) != number {
			t.Errorf("%s(%s) = %s, %v", name, number, got, err)
		}
	}
}

func TestOrdinary(t *testing.T) { check(t, "42") }

func TestLossless(t *testing.T) { check(t, "9007199254740993") }
