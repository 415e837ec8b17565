// ToSet of the tuple [["a"], "b"] with no converters panics with "inconsistent set element types"; right is an error.
package tupleelementsunconverted

import "github.com/zclconf/go-cty/cty"

func ToSet(tuple cty.Value, steps []func(cty.Value) cty.Value) cty.Value {
	if tuple.LengthInt() == 0 {
		return cty.SetValEmpty(cty.DynamicPseudoType)
	}
	var members []cty.Value
	for it := tuple.ElementIterator(); it.Next(); {
		_, v := it.Element()
		if step := steps[len(members)]; step != nil {
			v = step(v)
		}
		members = append(members, v)
	}
	return cty.SetVal(members) // want "ctytype/mixed strict"
}
