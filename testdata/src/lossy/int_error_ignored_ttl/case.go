package c

import "strconv"

// HopLimit reads the ttl option. It is zero where the option is missing.
func HopLimit(options map[string]string) uint8 {
	ttl, _ := strconv.Atoi(options["ttl"])
	return uint8(ttl) // want "intwidth/narrowed"
}
