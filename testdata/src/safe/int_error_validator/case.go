package c

import (
	"fmt"
	"strconv"

	"fixtures/safe/int_error_validator/check"
)

// Listen reads a port.
func Listen(text string) (uint16, error) {
	port, err := strconv.Atoi(text)
	if err != nil {
		return 0, err
	}
	if err := check.Port(port); err != nil {
		return 0, fmt.Errorf("listen: %w", err)
	}
	return uint16(port), nil
}
