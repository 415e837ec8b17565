package c

import (
	"strconv"
)

// Argument is a variable's value as a command gets it.
func Argument(value string) string {
	if on, err := strconv.ParseBool(value); err == nil { // want `boolstring/parsed strict`
		value = strconv.FormatBool(on)
	}
	return value
}
