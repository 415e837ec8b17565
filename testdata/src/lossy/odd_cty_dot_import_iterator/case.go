package c

import (
	"strings"

	. "github.com/zclconf/go-cty/cty"
)

// Words lists the words of a line.
var Words = func(line string) (list Value) {
	var words []Value
	for word := range strings.FieldsSeq(line) {
		words = append(words, StringVal(word))
	}
	list = (ListVal)(words) // want "ctytype/empty strict"
	return
}
