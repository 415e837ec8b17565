package c

import "testing"

func check(t *testing.T, column string) {
	var extras Extras
	if err := extras.Scan([]byte(column)); err != nil {
		t.Fatal(err)
	}
	if got, err := extras.Value(); err != nil || string(got.([]byte)) != column {
		t.Errorf("%s became %s, %v", column, got, err)
	}
}

func TestOrdinary(t *testing.T) { check(t, `{"colour":"red","weight":1.5}`) }

func TestLossless(t *testing.T) { check(t, `{"supplier":9007199254740993}`) }
