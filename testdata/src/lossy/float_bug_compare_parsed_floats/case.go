// Equal("9007199254740992", "9007199254740993") is true; right is false.
package compareparsedfloats

import "strconv"

// Equal checks a cell, bound for an int64 field, against a rule's operand.
func Equal(cell, operand string) (bool, error) {
	got, err := strconv.ParseFloat(cell, 64) // want `intwidth/compared strict`
	if err != nil {
		return false, err
	}
	want, err := strconv.ParseFloat(operand, 64) // want `intwidth/compared strict`
	if err != nil {
		return false, err
	}
	return got == want, nil
}
