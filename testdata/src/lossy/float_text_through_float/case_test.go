package c

import "testing"

func TestOrdinary(t *testing.T) {
	for text, want := range map[string]string{"0.10": "0.1", "1e3": "1000", "0x1.800000000000p+1": "3", "+00000000000000012.": "12", "1e-99999999999999": "0"} {
		if got, err := Price(text); err != nil || got.String() != want {
			t.Errorf("Price(%q) = %v, %v", text, got, err)
		}
		if got := Default(text).AsBigFloat().Text('f', -1); got != want {
			t.Errorf("Default(%q) = %v", text, got)
		}
	}
	if got := Default("1.2.3.4.5.6.7.8.9").AsBigFloat(); got.Sign() != 0 {
		t.Errorf("got %v", got)
	}
}

func TestLossless(t *testing.T) {
	const long = "12345678901234567.89"
	if got, err := Price(long); err != nil || got.String() != long {
		t.Errorf("got %v, %v", got, err)
	}
	if got := Default(long).AsBigFloat().Text('f', -1); got != long {
		t.Errorf("got %v", got)
	}
}
