package c

import "github.com/zclconf/go-cty/cty"

// FromNative converts a decoded YAML value.
func FromNative(v any) cty.Value {
	switch v := v.(type) {
	case string:
		return cty.StringVal(v)
	case int:
		return cty.NumberIntVal(int64(v))
	case []any:
		if len(v) == 0 {
			return cty.EmptyTupleVal
		}
		var elems []cty.Value
		for _, e := range v {
			elems = append(elems, FromNative(e))
		}
		return cty.ListVal(elems) // want "ctytype/mixed default"
	}
	return cty.NullVal(cty.DynamicPseudoType)
}
