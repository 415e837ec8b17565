package c

import "github.com/zclconf/go-cty/cty"

func valueOf(v any) cty.Value {
	if text, ok := v.(string); ok {
		return cty.StringVal(text)
	}
	return cty.BoolVal(v != nil)
}

func List(first string, rest ...string) cty.Value {
	var values []cty.Value
	for _, text := range append(rest, first) {
		values = append(values, valueOf(text))
	}
	if len(values) == 0 {
		return cty.ListValEmpty(cty.String)
	}
	return cty.ListVal(values)
}
