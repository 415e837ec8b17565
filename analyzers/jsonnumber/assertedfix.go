// A float64 that was decoded out of sight gets the library's exact accessor, or else is refused where it may have been rounded:
//
//	id := gjson.Get(doc, "id").Int()
//
//	if uid <= -1<<53 || uid >= 1<<53 {
//		return 0, fmt.Errorf("%v is too large to be exact in a float64", uid)
//	}

package jsonnumber

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// useAccessor returns nil unless a conversion takes its float straight from a value that can give an integer too.
func useAccessor(p *report.Pass, conversion *ast.CallExpr) *fix.Fix {
	if p.Conversion(conversion) == nil {
		return nil
	}
	float := ast.Unparen(conversion.Args[0])
	if assertion, ok := float.(*ast.TypeAssertExpr); ok {
		float = assertion.X
	}
	if call, ok := float.(*ast.CallExpr); ok {
		float = call.Fun
	}
	selector, ok := float.(*ast.SelectorExpr)
	if !ok || p.Info.Selections[selector] == nil {
		return nil
	}
	to := p.Info.TypeOf(conversion)
	accessor := model.ExactAccessor(p.Info.TypeOf(selector.X), syntax.Is(to, types.IsUnsigned))
	if accessor == "" {
		return nil
	}
	f := p.Edit.New("Read the integer with "+accessor, nil)
	replaced := conversion.Args[0]
	if _, isBasic := types.Unalias(to).(*types.Basic); isBasic && syntax.Is64(to) {
		replaced = conversion
	}
	f.Rewrite(replaced, "$0."+accessor+"()", fix.Args(fix.Expr(selector.X)))
	f.Doubt("a value that is no JSON number may give another result")
	return f
}

const exactRefusedToo = "one that is exact, such as 1e18, is refused too"

// refuseInexact guards a number on its way into or out of a float64.
func refuseInexact(p *report.Pass, number ast.Expr) *fix.Fix {
	f := p.Edit.New("Refuse a number from 2^53 up", nil)
	f.Guard(f.Inexact(number, false))
	f.Doubt(exactRefusedToo)
	return f
}

// mayGetNumber reports whether an assertion may get a json.Number once a decode out of sight is fixed.
// That takes a document which comes by another way than as the result of a named function, whose facts would tell.
func mayGetNumber(p *report.Pass, assert *ssa.TypeAssert) bool {
	return isPartOfDocument(p, assert.X) && slices.ContainsFunc(p.Origins(assert.X, flow.Back{Whole: true}), func(origin ssa.Value) bool {
		if call, _ := p.CallOf(origin); call != nil {
			return call.Builtin() == "" && call.Instr.Common().StaticCallee() == nil
		}
		return flow.IsParameter(origin) || flow.Member(origin) != nil
	})
}

// refuseEitherType is refuseInexact for an assertion that may get a json.Number. The others of its function must then take one too.
func refuseEitherType(p *report.Pass, assert *ssa.TypeAssert) *fix.Fix {
	f := p.Edit.New("Refuse a number from 2^53 up", model.JSON)
	for _, each := range floatAssertionsIn(p, p.DeclOf(assert.Parent())) {
		if each == assert || !knowsNumber(p, each.X) && mayGetNumber(p, each) {
			rewriteAssertion(p, f, each, nil, false)
		}
	}
	f.Doubt(exactRefusedToo)
	return f
}
