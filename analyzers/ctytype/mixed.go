package ctytype

// The input picks the types of a collection's elements. The fix returns an error, or else makes a tuple or an object.
//
//	if !cty.CanListVal(values) { // is added
//		return cty.NilVal, errors.New("all list elements must have the same type")
//	}
//	return cty.ListVal(values), nil

import (
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var mixedKind = &evidence.Kind{Name: "mixed"}

func (c *collection) considerMixed(mayBeEmpty bool) {
	p := c.pass
	if length, _ := p.Bounds.Length(c.Args[0], c.Instr).Single(); length == 1 {
		return
	}
	// It takes less to mix the elements themselves than their parts, or to pass a tuple for a list.
	picked, everyday := candidates.MixedValue(p.Package, c.elements), true
	if picked == nil {
		picked, everyday = candidates.MixedPart(p.Package, c.elements, c.Call), false
	}
	if picked == nil {
		return
	}
	witness := `"a" and true panic with "inconsistent ` + strings.ToLower(c.Makes) + ` element types"`
	pos := picked.Pos()
	if call, _ := p.CallOf(picked); call != nil {
		pos = call.Instr.Pos()
	}
	p.Consider(report.Candidate{
		Kind: mixedKind, Loss: panicAt(p, c.Call, witness, everyday), Checked: c.checked(),
		What:  syntax.Quote(c.expr) + " gets elements whose types the input picks",
		Way:   []report.Place{{Pos: pos, Message: "the input picks a type here"}},
		Fixes: report.One(func() *fix.Fix { return c.allowMixed(mayBeEmpty) }),
	})
}

// checked says how the code makes sure that the types agree, or returns "".
func (c *collection) checked() string {
	p := c.pass
	if slices.ContainsFunc(p.CallsIn(c.Instr.Parent()), c.checksTypes) || slices.ContainsFunc(c.contents.Puts, c.isTypeTested) {
		return "the types are compared or unified first"
	}
	if len(c.elements) == 1 && c.convertsOneScalar(c.elements[0]) {
		return "every element is made of the same Go type"
	}
	for _, call := range p.CallsOn(c.Args[0], c.Instr.Parent()) {
		callees, _ := p.Callees(call)
		for _, callee := range callees {
			if slices.ContainsFunc(p.CallsIn(callee), func(inner *flow.Call) bool { return inner.Has(model.ChecksTypes) }) {
				return "a helper checks the types of the elements"
			}
		}
	}
	return ""
}

// convertsOneScalar reports whether an element comes from a converter of any value that is given a string, a number or a bool.
func (c *collection) convertsOneScalar(element ssa.Value) bool {
	converter, _ := c.pass.CallOf(element)
	if converter == nil || len(converter.Args) != 1 {
		return false
	}
	boxed, ok := converter.Args[0].(*ssa.MakeInterface)
	return ok && syntax.Kind(boxed.X.Type()) != types.Invalid
}

// checksTypes reports whether an earlier call compares or unifies types, or asks about the elements themselves.
func (c *collection) checksTypes(call *flow.Call) bool {
	switch {
	case !call.Has(model.ChecksTypes) || !c.pass.MayFollow(call.Instr, c.Instr):
		return false
	case call.Op == model.Equal:
		return !slices.ContainsFunc(call.Args, candidates.IsDynamic)
	case call.Func.Signature().Recv() != nil:
		return false
	}
	unifies := call.Func.Pkg() != c.Func.Pkg()
	return unifies || c.pass.Same(call.Args[0]) == c.pass.Same(c.Args[0])
}

// isTypeTested reports whether an element is added only once its type has been compared.
func (c *collection) isTypeTested(put flow.Put) bool {
	p := c.pass
	isItsType := func(v ssa.Value) bool {
		call, _ := p.CallOf(v)
		return call != nil && len(call.Args) == 1 && model.Is(v.Type(), model.Cty, "Type") && p.Same(call.Args[0]) == p.Same(put.Value)
	}
	return p.Guarded(put.Instr.Block(), func(cond flow.Cond) bool {
		x, y, equal, _ := flow.Equality(cond)
		return equal && (isItsType(x) || isItsType(y))
	})
}

// allowMixed acts only on the elements that made the constructor panic.
func (c *collection) allowMixed(mayBeEmpty bool) *fix.Fix {
	f := c.pass.Edit.New("Check that the types agree", c.Func.Pkg())
	f.Prove()
	can := "Can" + c.Func.Name()
	hasCan := c.Func.Pkg().Scope().Lookup(can) != nil
	if hasCan && !mayBeEmpty && f.CanReturnError(c.expr, c.operand.Expr) {
		f.Guard(fix.Refusal{
			Operand: c.operand, Name: "elements", Lost: "!@lib." + can + "($0)",
			Message: "all " + strings.ToLower(c.Makes) + " elements must have the same type",
		})
		return f
	}
	loose := "Tuple"
	if c.Makes == "Map" {
		loose = "Object"
	}
	check := "\n\tif len(elements) == 0 || !@lib." + can + "(elements) {\n\t\treturn @lib." + loose + "Val(elements)\n\t}"
	if !hasCan {
		check = `
	common := @lib.DynamicPseudoType
	for _, element := range elements {
		if t := element.Type(); common == @lib.DynamicPseudoType {
			common = t
		} else if t != @lib.DynamicPseudoType && !t.Equals(common) {
			return @lib.` + loose + `Val(elements)
		}
	}
	if len(elements) == 0 {
		return @lib.Empty` + loose + `Val
	}`
	}
	name := f.Use(c.expr.Pos(), fix.Helper{Name: strings.ToLower(c.Makes) + "Or" + loose, Code: `
// NAME is cty.` + c.Func.Name() + `, except for the elements that would make it panic.
func NAME(elements ` + c.parameter() + `) @lib.Value {` + check + `
	return @lib.` + c.Func.Name() + `(elements)
}`})
	f.Title = "Fall back to " + loose + "Val where the types disagree"
	f.Rewrite(c.expr, name+"($0)", fix.Args(c.operand))
	return f
}
