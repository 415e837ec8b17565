package c

import "strconv"

// Arg turns a command-line word into a call argument.
func Arg(word string) any {
	on, err := strconv.ParseBool(word) // want "boolstring/parsed strict"
	if err != nil {
		return word
	}
	return on
}
