package c

import "strconv"

// Column names the type of a cell.
func Column(cell string) string {
	if _, err := strconv.ParseBool(cell); err == nil { // want `boolstring/parsed strict`
		return "bool"
	}
	if _, err := strconv.Atoi(cell); err == nil {
		return "int"
	}
	return "text"
}
