package c

import (
	"strings"
	"testing"
)

func TestOrdinary(t *testing.T) {
	if !Same(`{"a":[1.0,1e3,null]}`, `{"a":[1,1000,null]}`) || Same(`[1]`, `[2]`) {
		t.Error("Same is wrong")
	}
	if got := Line(`{"id":5,"price":1.50,"count":7}`); got != "5 5 1.5 1.50 1.500000e+00 7 7 seven cheap" {
		t.Error(got)
	}
	if got, _ := AsYAML(`{"a":[1,2.5]}`); got != "a:\n    - 1\n    - 2.5\n" {
		t.Error(got)
	}
	if got, _ := Nearest(`2.6`); got != 3 || Cast(`1e3`) != 1000 {
		t.Error(got, Cast(`1e3`))
	}
}

func TestLossless(t *testing.T) {
	const long = "9007199254740993"
	if Same(long, "9007199254740992") || Cast(long) != 1<<53+1 {
		t.Error("the number is rounded")
	}
	if got := Line(`{"id":` + long + `}`); !strings.HasPrefix(got, long+" "+long+" ") {
		t.Error(got)
	}
	if got, _ := AsYAML(`{"a":` + long + `}`); got != "a: "+long+"\n" {
		t.Error(got)
	}
	if got, err := Nearest(long); err == nil {
		t.Error(got)
	}
}
