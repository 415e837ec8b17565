package check

import "fmt"

// Port refuses a number that is no TCP port.
func Port(n int) error {
	if n < 1 || n > 65535 {
		return fmt.Errorf("port %d is out of range", n)
	}
	return nil
}
