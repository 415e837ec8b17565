// Package porttest is there for tests, as its name says.
package porttest

import "strconv"

func Port(text string) uint16 {
	n, _ := strconv.Atoi(text)
	return uint16(n) // want `intwidth/narrowed strict`
}
