// Package ctytype reports go-cty values that panic because their types disagree.
//
// It knows github.com/zclconf/go-cty and HashiCorp's fork. The panic is the
// fault, so no fix here panics.
//
// # mixed
//
// ListVal, SetVal or MapVal gets elements whose types the input picks, and
// ["a", true] panics with "inconsistent list element types". gocty.ToCtyValue
// does the same with a Go slice or map that holds cty values.
//
//	func Arguments(exprs []hcl.Expression, first cty.Value) cty.Value {
//		values := []cty.Value{first}
//		for _, expr := range exprs {
//			value, _ := expr.Value(nil)
//			values = append(values, value)
//		}
//		return cty.ListVal(values)
//	}
//
// Fix: return an error. Where the function has none to return, make a tuple or
// an object of just those elements that disagree.
//
// Safe: unless the new return skips work that follows. Only input that panicked
// is treated differently.
//
// Level: default if the elements come from an HCL expression, a function that
// returns several types, or a conversion to a type that may be dynamic. It is
// strict for the elements of a tuple, for the fields of a caller's structs, for
// objects that are built round any of these, and for gocty.
//
// # empty
//
// The same constructors get a collection that is filled only in a loop over
// something that may be empty. They then panic with "must not call ListVal with
// empty slice".
//
//	func Names(names []string) cty.Value {
//		var values []cty.Value
//		for _, name := range names {
//			values = append(values, cty.StringVal(name))
//		}
//		return cty.ListVal(values)
//	}
//
// Fix: fall back to ListValEmpty or its like.
//
// Safe: if the code shows the type of the elements. Otherwise the empty
// collection gets the dynamic type, which may clash with a neighbour's.
//
// Level: strict, since a caller often knows that there are elements.
//
// # constraint
//
// A type with optional attributes reaches NullVal, UnknownVal or an empty
// collection. Converted values have those marks stripped, so the two types
// differ, and a distant MapVal panics with "inconsistent map element types". A
// type may have the marks if it comes from typeexpr.TypeConstraint or
// ObjectWithOptionalAttrs, or if the code asks it for optional attributes.
//
//	func Unset(expr hcl.Expression) cty.Value {
//		constraint, _ := typeexpr.TypeConstraint(expr)
//		return cty.NullVal(constraint)
//	}
//
// Fix: call WithoutOptionalAttributesDeep on the constructor's argument.
//
// Safe: always, since cty allows no value to have the marks.
//
// Level: default.
package ctytype
