package c

import (
	"fmt"
	"strconv"
	"strings"
)

// Expand puts a variable into a command.
func Expand(command, value string) string {
	if b, err := strconv.ParseBool(value); err == nil { // want `boolstring/parsed strict`
		value = fmt.Sprintf("%t", b)
	}
	return strings.ReplaceAll(command, "$1", value)
}
