// Package examples shows how to use a library, and leaves checks out to be short.
package examples

import "strconv"

func Port(text string) uint16 {
	n, _ := strconv.Atoi(text)
	return uint16(n)
}
