package c

import "testing"

func check(t *testing.T, cursor string) {
	var asked string
	feed := Feed{Ask: func(request []byte) []byte {
		asked = string(request)
		return []byte(`{"Titles":["a"],"Resume":` + cursor + `}`)
	}}
	for range 2 {
		if titles, err := feed.Page(); err != nil || len(titles) != 1 {
			t.Fatal(titles, err)
		}
	}
	if asked != cursor {
		t.Errorf("%s became %s", cursor, asked)
	}
}

func TestOrdinary(t *testing.T) { check(t, `[7,"x"]`) }

func TestLossless(t *testing.T) { check(t, `[1700000000123456789]`) }
