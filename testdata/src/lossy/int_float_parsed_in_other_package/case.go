package c

import "fixtures/lossy/int_float_parsed_in_other_package/numeral"

type Cell struct{ number float64 }

func Read(text string) Cell { return Cell{numeral.Parse(text)} }

func (c Cell) Integer() (int64, error) {
	return int64(c.number), nil // want `intwidth/parsed-float strict`
}
