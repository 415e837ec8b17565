package c

import "github.com/zclconf/go-cty/cty"

// Variables exposes a job to expressions.
func Variables(name string, args []string) map[string]cty.Value {
	var list []cty.Value
	for _, arg := range args {
		list = append(list, cty.StringVal(arg))
	}
	return map[string]cty.Value{
		"name": cty.StringVal(name),
		"args": cty.ListVal(list), // want "ctytype/empty strict"
	}
}
