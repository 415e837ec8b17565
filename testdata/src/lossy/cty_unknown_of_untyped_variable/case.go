package c

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
)

// Variable is a declared input. Its type is NilType when none was written.
type Variable struct{ ty cty.Type }

// Declare reads a type, which may be left out.
func Declare(expr hcl.Expression) (*Variable, error) {
	v := new(Variable)
	if expr == nil {
		return v, nil
	}
	ty, _, diags := typeexpr.TypeConstraintWithDefaults(expr)
	if diags.HasErrors() {
		return nil, diags
	}
	v.ty = ty
	return v, nil
}

// Accept converts a given value.
func (v *Variable) Accept(given cty.Value) (cty.Value, error) { return convert.Convert(given, v.ty) }

// Pending stands for the value until it is known.
func (v *Variable) Pending() cty.Value {
	return cty.UnknownVal(v.ty) // want "ctytype/constraint default"
}
