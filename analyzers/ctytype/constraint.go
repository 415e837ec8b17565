package ctytype

// A type with optional attributes becomes the type of a value. The fix strips the marks there.
//
//	attrs[name] = cty.NullVal(attrType) // becomes attrType.WithoutOptionalAttributesDeep()

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

const strip = "WithoutOptionalAttributesDeep"

var constraintKind = &evidence.Kind{Name: "constraint"}

func constraints(p *report.Pass) {
	for _, constraint := range candidates.Constraints(p.Package) {
		from := constraint.Value.Pos()
		if constraint.Call != nil {
			from = constraint.Call.Instr.Pos()
		}
		for _, use := range constraint.Uses {
			// A version of cty without the method leaves the marks on converted values too.
			if use.Call != nil && use.Call.Has(model.TypesValue) && syntax.HasMethod(use.Value.Type(), strip) && p.Syntax(use.Call) != nil {
				considerConstraint(p, use, from)
			}
		}
	}
}

func considerConstraint(p *report.Pass, use flow.Use, from token.Pos) {
	c := report.Candidate{
		Kind: constraintKind, Loss: panicAt(p, use.Call, `a map of both panics with "inconsistent map element types"`, true),
		What:  syntax.Quote(p.Syntax(use.Call)) + " keeps the optional marks that converted values lose",
		Way:   []report.Place{{Pos: from, Message: "the constraint comes from here"}},
		Fixes: report.One(func() *fix.Fix { return stripMarks(p, use) }),
	}
	switch {
	case isPlain(p, use):
		c.Checked = "the type is found to be primitive, or some particular one"
	case comesWithError(p, use.Call):
		c.Checked = "the value is only returned beside an error"
	}
	p.Consider(c)
}

// stripMarks changes only the types that have marks, which cty allows no value to have.
func stripMarks(p *report.Pass, use flow.Use) *fix.Fix {
	expr, args := p.Operands(use.Call)
	if args == nil {
		return nil
	}
	f := p.Edit.New("Strip the optional marks", use.Call.Func.Pkg())
	f.Prove()
	if mayBeNil(p, use.Value) {
		f.Wrap(args[0].Expr, f.Use(expr.Pos(), stripUnlessNil)+"($0)")
	} else {
		f.Wrap(args[0].Expr, "$0."+strip+"()")
	}
	return f
}

var stripUnlessNil = fix.Helper{Name: "withoutOptional", Code: `
// NAME strips the optional marks off a type, which may be unset.
func NAME(t @lib.Type) @lib.Type {
	if t == @lib.NilType {
		return @lib.NilType
	}
	return t.` + strip + `()
}`}

// mayBeNil reports whether a type may be cty.NilType, which the constructors take and the method does not.
func mayBeNil(p *report.Pass, t ssa.Value) bool {
	isUnset := func(v ssa.Value) bool {
		member, _ := flow.Member(v).(*types.Var)
		_, zero := v.(*ssa.Const)
		return zero || member != nil && (member.IsField() || member.Name() == "NilType")
	}
	return slices.ContainsFunc(p.Origins(t, flow.Back{Local: true, Stop: isUnset}), isUnset)
}

// isPlain reports whether the code has found the type to be primitive, or some particular one.
func isPlain(p *report.Pass, use flow.Use) bool {
	return p.Guarded(use.Instr.Block(), func(cond flow.Cond) bool {
		dynamic, tested := candidates.TestsDynamic(p.Package, cond, use.Value)
		_, _, equal, compares := flow.Equality(cond)
		return tested && (compares && equal || !compares && cond.True && !dynamic)
	})
}

// comesWithError reports whether the value is only returned beside a failure, where nobody collects it.
func comesWithError(p *report.Pass, call *flow.Call) bool {
	value := call.Result(0)
	if value == nil {
		return true
	}
	for _, user := range p.Users(value) {
		ret, ok := user.(*ssa.Return)
		if !ok || !p.Bounds.Fails(ret) {
			return false
		}
	}
	return true
}
