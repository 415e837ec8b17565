package c

import (
	"errors"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/zclconf/go-cty/cty"
)

// Default is the empty value of a declared collection type.
func Default(expr hcl.Expression) (cty.Value, error) {
	ty, diags := typeexpr.TypeConstraint(expr)
	if diags.HasErrors() {
		return cty.NilVal, diags
	}
	return empty(ty)
}

func empty(ty cty.Type) (cty.Value, error) {
	switch {
	case ty.IsMapType():
		return cty.MapValEmpty(ty.ElementType()), nil // want "ctytype/constraint default"
	case ty.IsSetType():
		return cty.SetValEmpty(ty.ElementType()), nil // want "ctytype/constraint default"
	}
	return cty.NilVal, errors.New("not a map or a set")
}
