package flow

import (
	"go/constant"

	"golang.org/x/tools/go/ssa"
)

// Constant returns the value of a constant, or nil.
func Constant(v ssa.Value) constant.Value {
	if boxed, ok := v.(*ssa.MakeInterface); ok {
		v = boxed.X
	}
	if c, ok := v.(*ssa.Const); ok {
		return c.Value
	}
	return nil
}

// Text returns the value of a string constant.
func Text(v ssa.Value) (string, bool) {
	if c := Constant(v); c != nil && c.Kind() == constant.String {
		return constant.StringVal(c), true
	}
	return "", false
}

// Int returns the value of a whole constant that fits an int64.
func Int(v ssa.Value) (int64, bool) {
	if c := Constant(v); c != nil && constant.ToInt(c).Kind() == constant.Int {
		return constant.Int64Val(constant.ToInt(c))
	}
	return 0, false
}

// Bool returns the value of a boolean constant.
func Bool(v ssa.Value) (value, ok bool) {
	if c := Constant(v); c != nil && c.Kind() == constant.Bool {
		return constant.BoolVal(c), true
	}
	return false, false
}

// IsNil reports whether v is the constant nil.
func IsNil(v ssa.Value) bool {
	c, ok := v.(*ssa.Const)
	return ok && c.IsNil()
}
