package c

import "github.com/zclconf/go-cty/cty"

// Compact lists the names that are not blank.
func Compact(names []string) cty.Value {
	if len(names) == 0 {
		return cty.ListValEmpty(cty.String)
	}
	kept := make([]cty.Value, 0, len(names))
	for _, name := range names {
		if name == "" {
			continue
		}
		kept = append(kept, cty.StringVal(name))
	}
	return cty.ListVal(kept) // want "ctytype/empty strict"
}
