//go:build unix || windows

package integers

import (
	"bufio"
	"os"
	"strconv"
)

func Steppings(lines *bufio.Scanner) (all []int32) {
	for lines.Scan() {
		n, _ := strconv.Atoi(lines.Text())
		all = append(all, int32(n)) // want `intwidth/narrowed strict`
	}
	return all
}

func Niceness() (int8, error) {
	n, err := strconv.Atoi(os.Args[1])
	return int8(n), err // want `intwidth/narrowed strict`
}
