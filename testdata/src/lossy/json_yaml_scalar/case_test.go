package c

import "testing"

func check(t *testing.T, versions ...string) {
	t.Helper()
	for _, version := range versions {
		for i, read := range []func([]byte) (string, error){FromMap, FromMethod} {
			if got, err := read([]byte("version: " + version)); err != nil || got != version {
				t.Errorf("%d: %s gives %s, %v", i, version, got, err)
			}
		}
	}
}

func TestOrdinary(t *testing.T) { check(t, "1.2", "3", "1.2.3", "true") }

func TestLossless(t *testing.T) { check(t, "1.10", "2.0", "12e4") }
