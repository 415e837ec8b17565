package c

import (
	"strconv"
)

type Cell struct {
	text     string
	number   float64
	isNumber bool
}

func (c *Cell) Set(input string) {
	if f, err := strconv.ParseFloat(input, 64); err == nil { // want `intwidth/parsed-float strict`
		c.number, c.isNumber = f, true
		return
	}
	c.text, c.isNumber = input, false
}

// Export gives the cell for a CSV file.
func (c *Cell) Export() string {
	if c.isNumber {
		return strconv.FormatFloat(c.number, 'f', -1, 64)
	}
	return c.text
}
