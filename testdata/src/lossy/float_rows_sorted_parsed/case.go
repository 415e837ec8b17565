package c

import (
	"sort"
	"strconv"
)

type Table struct{ Rows [][]string }

// SortNumeric orders the rows by a column of numbers, such as IDs.
func (t *Table) SortNumeric(col int) {
	sort.SliceStable(t.Rows, func(i, j int) bool {
		a, _ := strconv.ParseFloat(t.Rows[i][col], 64) // want `intwidth/compared strict`
		b, _ := strconv.ParseFloat(t.Rows[j][col], 64) // want `intwidth/compared strict`
		return a < b
	})
}
