package c

import (
	"fmt"
	"strconv"
)

func Address(port string) (string, error) {
	n, err := strconv.Atoi(port)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("localhost:%d", uint16(n)), nil // want `intwidth/narrowed strict`
}
