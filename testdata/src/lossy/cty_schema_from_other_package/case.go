package c

import (
	"fixtures/lossy/cty_schema_from_other_package/schema"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
)

// Backends converts the given backends. Without any, the value is null.
func Backends(given *cty.Value) (cty.Value, error) {
	want := cty.Map(schema.Backend())
	unset := func() cty.Value { return cty.NullVal(want) } // want "ctytype/constraint default"
	if given == nil {
		return unset(), nil
	}
	return convert.Convert(*given, want)
}
