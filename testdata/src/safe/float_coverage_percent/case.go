package c

import (
	"strconv"
)

type Report struct{ Covered, Statements int }

func (r Report) Badge() string {
	if r.Statements == 0 {
		return "n/a"
	}
	ratio := float64(r.Covered) / float64(r.Statements)
	return strconv.Itoa(int(ratio*100)) + "%"
}
