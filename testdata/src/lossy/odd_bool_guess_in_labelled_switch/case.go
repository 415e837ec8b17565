package c

import conv "strconv"

// Cell is text from a sheet.
type Cell string

// Row types the cells before the first blank one.
func Row(cells ...Cell) (row []any) {
scan:
	for _, cell := range cells {
		switch b, err := conv.ParseBool(string(cell)); { // want "boolstring/parsed strict"
		case cell == "":
			break scan
		case nil == err:
			row = append(row, b)
		default:
			row = append(row, string(cell))
		}
	}
	return
}
