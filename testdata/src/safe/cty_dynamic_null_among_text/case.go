package c

import "github.com/zclconf/go-cty/cty"

func cell(s *string) cty.Value {
	if s == nil {
		return cty.NullVal(cty.DynamicPseudoType)
	}
	return cty.StringVal(*s)
}

// Column lists cells. A dynamic null mixes with any type.
func Column(cells []*string) cty.Value {
	n := len(cells)
	if n == 0 {
		return cty.ListValEmpty(cty.String)
	}
	values := make([]cty.Value, n)
	for i := range values {
		values[i] = cell(cells[i])
	}
	return cty.ListVal(values)
}
