package c

import "strconv"

// keyOf makes one key of 7 and 7.0.
func keyOf(cell string) any {
	if f, err := strconv.ParseFloat(cell, 64); err == nil { // want `intwidth/parsed-float strict`
		return f
	}
	return cell
}

func Distinct(cells ...string) int {
	seen := map[any]bool{}
	for _, cell := range cells {
		seen[keyOf(cell)] = true
	}
	return len(seen)
}
