// Package values holds the shapes that real modules build cty values in.
package values

import "github.com/zclconf/go-cty/cty"

// blank keeps the type of what it is given.
func blank(v cty.Value) cty.Value {
	switch {
	case v.Type() == cty.String:
		return cty.StringVal("")
	case v.Type() == cty.Bool:
		return cty.BoolVal(false)
	}
	return v
}

func Blanks(list cty.Value) cty.Value {
	if list.LengthInt() == 0 {
		return list
	}
	var out []cty.Value
	for _, v := range list.AsValueSlice() {
		out = append(out, blank(v))
	}
	return cty.ListVal(out) // want "ctytype/mixed strict"
}

func settle(t cty.Type) cty.Type {
	if t.IsObjectType() && len(t.OptionalAttributes()) > 0 {
		return cty.DynamicPseudoType
	}
	return t
}

func Unset(t cty.Type) cty.Value { return cty.NullVal(settle(t.WithoutOptionalAttributesDeep())) }

func Names(names []string) cty.Value {
	values := make([]cty.Value, len(names))
	for i, name := range names {
		values[i] = cty.StringVal(name)
	}
	return cty.ListVal(values) // want `ctytype/empty strict`
}

func Counted(list cty.Value) cty.Value {
	count := 0
	if !list.IsNull() {
		count = list.LengthInt()
	}
	if count == 0 {
		return list
	}
	var names []cty.Value
	for it := list.ElementIterator(); it.Next(); {
		_, element := it.Element()
		names = append(names, cty.StringVal(element.AsString()))
	}
	return cty.ListVal(names)
}
