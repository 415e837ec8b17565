// Package ctytype reports go-cty values that panic because their types disagree.
//
// It knows github.com/zclconf/go-cty and HashiCorp's fork. The panic is the
// fault, so no fix here panics.
//
// # mixed
//
// ListVal, SetVal or MapVal gets elements whose types the input picks: results
// of an HCL expression, of a function that returns several types, or of a
// conversion to a type that may be dynamic. ["a", true] then panics with
// "inconsistent list element types". The fix returns an error, or makes a tuple
// or an object of just those elements that disagree.
//
// # empty
//
// The same constructors get a collection that is filled only in a loop over
// something that may be empty, and panic with "must not call ListVal with empty
// slice". The fix falls back to ListValEmpty or its like.
//
// # constraint
//
// A type with optional attributes reaches NullVal, UnknownVal or an empty
// collection. Converted values have those marks stripped, so the two types
// differ, and a distant MapVal panics with "inconsistent map element types".
//
//	attrs[name] = cty.NullVal(attrType.WithoutOptionalAttributesDeep())
//
// A type counts as a constraint if it comes from typeexpr.TypeConstraint or
// ObjectWithOptionalAttrs, or if the code asks it for optional attributes.
package ctytype
