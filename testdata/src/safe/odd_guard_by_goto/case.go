package c

import (
	"fmt"
	"strconv"
)

// Opcode reads an instruction's number.
func Opcode(text string) (op byte, err error) {
	n, err := strconv.Atoi(text)
	if err != nil {
		goto bad
	}
	if !(0 <= n) || 0xff < n {
		goto bad
	}
	return byte(n), nil
bad:
	return 0, fmt.Errorf("bad opcode %q", text)
}
