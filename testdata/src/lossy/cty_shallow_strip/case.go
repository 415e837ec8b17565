package c

import (
	"errors"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/zclconf/go-cty/cty"
)

// Absent is the null of a declared object type.
func Absent(expr hcl.Expression) (cty.Value, error) {
	ty, diags := typeexpr.TypeConstraint(expr)
	if diags.HasErrors() {
		return cty.NilVal, diags
	}
	if !ty.IsObjectType() {
		return cty.NilVal, errors.New("not an object type")
	}
	plain := cty.Object(ty.AttributeTypes())
	return cty.NullVal(plain), nil // want "ctytype/constraint default"
}
