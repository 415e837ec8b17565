package c

import "testing"

func TestWhole(t *testing.T) {
	p := Prefs{}
	p.Set("a", true)
	p.Set("b", false)
	if !p.On("a") || p.On("b") {
		t.Error(p)
	}
}
