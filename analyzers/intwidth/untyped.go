package intwidth

// An integer is taken out of an any, or out of a reflect.Value, and converted to a type that cannot hold it:
//
//	case int64: return uint64(v), nil  ->  case int64: if v < 0 { return 0, fmt.Errorf(...) }; ...

import (
	"go/ast"
	"go/types"
	"math"
	"reflect"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var (
	negativeKind = &evidence.Kind{Name: "sign", Signals: []*evidence.Signal{evidence.Converter, evidence.Waived}}
	untypedKind  = &evidence.Kind{Name: "untyped", Standing: evidence.StrictOnly}
)

func untypedCuts(p *report.Pass) {
	for instr := range p.Converting(func(c syntax.Conversion) bool {
		isTooSmall := func(to types.Type) bool { return !p.Bounds.OfType(c.From).Within(p.Bounds.OfType(to)) }
		return syntax.Is(c.From, types.IsInteger) && syntax.Is(c.To, types.IsInteger) && slices.ContainsFunc(syntax.TypeSet(c.To), isTooSmall) && isFromUntyped(p, c.Args[0])
	}) {
		c := conversionCut(p, instr)
		c.bounds = p.Bounds.Trusted(c.value, c.instr)
		negative := c.bounds.Meet(interval.Of(math.MinInt64, -1))
		if syntax.Is(c.to, types.IsUnsigned) && !negative.IsEmpty() {
			c.considerUntyped(negativeKind, negative, " makes a negative number of any type unsigned", isHandedOut)
		} else if isOneOfManyTypes(p, c.value) || c.keepsBits() && mayReflect64Bits(p, c) {
			c.considerUntyped(untypedKind, c.bounds, " cuts a number of any type with no check", func(use flow.Use) bool { return use.Is(flow.Escaped | flow.Used | flow.Compared) })
		}
	}
}

// isOneOfManyTypes reports whether an integer is taken from a value that may be of another numeric type too. The program does not know it, then.
func isOneOfManyTypes(p *report.Pass, integer ssa.Value) bool {
	assert := flow.Assertion(integer)
	if assert == nil {
		return false
	}
	for _, user := range p.Users(assert.X) {
		if other, ok := user.(*ssa.TypeAssert); ok && syntax.Is(other.AssertedType, types.IsNumeric) && !types.Identical(other.AssertedType, assert.AssertedType) {
			return true
		}
	}
	return false
}

// mayReflect64Bits reports whether an integer comes from a reflect.Value whose kind has been found to be one of several, a uint64 among them.
func mayReflect64Bits(p *report.Pass, c *cut) bool {
	call, _ := p.CallOf(c.value)
	kinds := p.KindsAt(c.instr, func(reflect.Kind) bool { return true })
	return call.IsReflection() && len(kinds) > 1 && slices.Contains(kinds, reflect.Uint64)
}

// isHandedOut reports whether a use gives a number out as one. An encoder or a hash takes the bits as they are.
func isHandedOut(use flow.Use) bool {
	return use.Is(flow.Returned|flow.Stored) && !use.Remote || use.Call != nil && use.Call.Has(model.Wraps)
}

func (c *cut) considerUntyped(kind *evidence.Kind, given interval.Interval, what string, matters func(flow.Use) bool) {
	p, loss := c.pass, c.loss()
	loss.Term, loss.Witness = overflow(p, given, c.to)
	loss.Uses = loss.Uses.Where(func(use flow.Use) bool {
		_, isComputed := p.Same(use.Value).(*ssa.BinOp)
		return matters(use) && !isComputed
	})
	p.Consider(report.Candidate{
		Kind: kind, Loss: loss, Checked: c.checked(), What: syntax.Quote(c.node) + what,
		Fixes: report.One(func() *fix.Fix { return c.rangeCheck(loss) }),
	})
}

// isFromUntyped reports whether an integer is taken out of an interface, by an assertion, a type switch or reflection.
func isFromUntyped(p *report.Pass, integer ast.Expr) bool {
	switch integer := ast.Unparen(integer).(type) {
	case *ast.TypeAssertExpr:
		return true
	case *ast.CallExpr:
		fn, ok := p.Info.Uses[syntax.Name(integer.Fun)].(*types.Func)
		return ok && (fn.FullName() == "(reflect.Value).Int" || fn.FullName() == "(reflect.Value).Uint")
	case *ast.Ident:
		v, ok := p.Info.Uses[integer].(*types.Var)
		if !ok || v.Kind() != types.LocalVar {
			return false
		}
		// The variable of a type switch is declared anew in each case, and has no name of its own.
		name := p.Definition(v)
		if name == nil {
			return true
		}
		assign, ok := p.Parent(name).(*ast.AssignStmt)
		return ok && assign.Lhs[0] == name && assign.Rhs[0].End() < integer.Pos() && isFromUntyped(p, assign.Rhs[0])
	}
	return false
}
