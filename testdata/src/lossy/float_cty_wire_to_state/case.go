package c

import (
	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"
)

// State writes the numeric attributes that a plugin sent as doubles.
func State(attrs map[string]float64) ([]byte, error) {
	vals := make(map[string]cty.Value, len(attrs))
	for name, f := range attrs {
		vals[name] = cty.NumberFloatVal(f) // want "floatprec/shortest"
	}
	obj := cty.ObjectVal(vals)
	return ctyjson.Marshal(obj, obj.Type())
}
