package c

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
)

// Variable keeps its constraint apart from the type of its values.
type Variable struct{ constraint, concrete cty.Type }

func strip(ty cty.Type) cty.Type { return ty.WithoutOptionalAttributesDeep() }

// Declare reads a type.
func Declare(expr hcl.Expression) (*Variable, error) {
	ty, diags := typeexpr.TypeConstraint(expr)
	if diags.HasErrors() {
		return nil, diags
	}
	return &Variable{constraint: ty, concrete: strip(ty)}, nil
}

// Value converts what was given, or gives null.
func (v *Variable) Value(given *cty.Value) (cty.Value, error) {
	if given == nil {
		return cty.NullVal(v.concrete), nil
	}
	return convert.Convert(*given, v.constraint)
}
