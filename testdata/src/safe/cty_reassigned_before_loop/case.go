package c

import "github.com/zclconf/go-cty/cty"

// Nulls gives a null for each optional attribute.
func Nulls(ty cty.Type) map[string]cty.Value {
	optional := ty.OptionalAttributes()
	ty = ty.WithoutOptionalAttributesDeep()
	nulls := map[string]cty.Value{}
	for name := range optional {
		nulls[name] = cty.NullVal(ty.AttributeType(name))
	}
	return nulls
}
