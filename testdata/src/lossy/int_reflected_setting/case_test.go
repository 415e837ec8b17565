package c

import "testing"

type settings struct {
	Offset int16
	Hops   uint8
	Bytes  int64
}

func TestOrdinary(t *testing.T) {
	var got settings
	err := Fill(&got, map[string]string{"Offset": "-32768", "Hops": "255", "Bytes": "9007199254740993"})
	if err != nil || got != (settings{-32768, 255, 9007199254740993}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestLossless(t *testing.T) {
	for _, values := range []map[string]string{
		{"Offset": "32768", "Hops": "1", "Bytes": "1"},
		{"Offset": "1", "Hops": "256", "Bytes": "1"},
	} {
		var got settings
		if err := Fill(&got, values); err == nil {
			t.Errorf("%v became %v", values, got)
		}
	}
}
