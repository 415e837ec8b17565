package c

import "github.com/mitchellh/mapstructure"

// Sample is what the driver reports.
type Sample struct {
	Offset, Total uint64
	Level         int
}

// Row is what the database stores.
type Row struct {
	Offset int64
	Total  uint64
	Level  int8
}

// ToRow copies a sample field by field.
func ToRow(s Sample) (row Row, err error) {
	err = mapstructure.WeakDecode(s, &row) // want "mapstructweak/out-of-range default"
	return
}
