package c

import "testing"

func TestOrdinary(t *testing.T) {
	defer failOnPanic(t)
	q := Encode(struct {
		Force bool
		Limit int
		Raw   string
	}{false, 1, "TRUE"})
	if q.On("Force") || q.On("Limit") || !q.On("Raw") {
		t.Error(q)
	}
}

func TestLossless(t *testing.T) {
	defer failOnPanic(t)
	if q := Encode(struct{ Force bool }{true}); !q.On("Force") {
		t.Error(q)
	}
}

func failOnPanic(t *testing.T) {
	if r := recover(); r != nil {
		t.Errorf("panic: %v", r)
	}
}
