package c

import "strconv"

// Record pairs a row with its header, giving each cell the type it looks like.
func Record(header, row []string) map[string]any {
	rec := make(map[string]any, len(header))
	for i, name := range header {
		rec[name] = cellValue(row[i])
	}
	return rec
}

func cellValue(cell string) any {
	if b, err := strconv.ParseBool(cell); err == nil { // want `boolstring/parsed strict`
		return b
	}
	if n, err := strconv.Atoi(cell); err == nil { // want `boolstring/numeral strict`
		return n
	}
	return cell
}
