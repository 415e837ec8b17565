package c

import "strconv"

// Port gives the port of a display, which starts at 4096.
func Port(display string) (uint16, error) {
	n, err := strconv.Atoi(display)
	if err != nil {
		return 0, err
	}
	return uint16(n + 4096), nil // want `intwidth/narrowed strict`
}
