package c

import (
	"fmt"
	"strconv"
)

func die(format string, args ...any) {
	panic(fmt.Sprintf(format, args...))
}

// Workers reads the -workers flag.
func Workers(arg string) int16 {
	n, err := strconv.Atoi(arg)
	if err != nil || n < 1 || n > 4096 {
		die("bad worker count %q", arg)
	}
	return int16(n)
}
