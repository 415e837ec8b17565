package c

import (
	"strconv"
	"strings"
)

// Levels parses every word of text.
func Levels(text string) (levels []int8, err error) {
words:
	for word := range strings.FieldsSeq(text) {
		switch n, err := strconv.Atoi(word); {
		case word == "end":
			break words
		case err != nil:
			return nil, err
		default:
			levels = append(levels, int8(n)) // want "intwidth/narrowed"
		}
	}
	return
}
