// Package latest only sounds like a package for tests.
package latest

import (
	"strconv"
	"testing"
)

func Port(text string) (uint16, error) {
	n, err := strconv.Atoi(text)
	return uint16(n), err // want `intwidth/narrowed strict`
}

func MustPort(t testing.TB, text string) uint16 {
	t.Helper()
	n, _ := strconv.Atoi(text)
	return uint16(n) // want `intwidth/narrowed strict`
}
