package c

import "github.com/zclconf/go-cty/cty"

// Stat describes a file.
type Stat struct {
	Inode uint64
	Links uint32
}

// Value is the result of the stat function.
func (s Stat) Value() cty.Value {
	return cty.ObjectVal(map[string]cty.Value{
		"inode": cty.NumberFloatVal(float64(s.Inode)), // want "floatprec/integer"
		"links": cty.NumberIntVal(int64(s.Links)),
	})
}
