package jsonnumber

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// floatSinks lists the uses that treat a float64 from a document as an integer: they convert it to one, print all its digits, or ask if another is the same.
func floatSinks(p *report.Pass, float ssa.Value) (sinks []sink) {
	for _, use := range p.Trace(float, flow.Query{}) {
		kind := integer
		switch {
		case use.Remote:
			continue
		case comparesAsserted(use):
			sinks = append(sinks, sink{use, compared, confused()})
			continue
		case printsDigits(use) && p.Same(use.Value) == p.Same(float):
			kind = printed
		case !makesInteger(p, use) || isKeptInField(p, use.Value):
			continue
		}
		// Code that caps a number knows of the limit, though it may not check for a negative one.
		bounds := p.Bounds.Trusted(use.Value, use.Instr).Meet(interval.Natural)
		switch {
		case kind == printed && use.Format.Verb == 'v' && bounds.Meet(interval.Of(2592000, 2592000)) != interval.Empty:
			sinks = append(sinks, sink{use, kind, withExponent})
		case interval.Natural.Within(bounds):
			sinks = append(sinks, sink{use, kind, rounded()})
		case !bounds.Within(interval.Float64):
			if witness := asFloat(bounds).Witness(evaluate.Search{}); witness != nil {
				sinks = append(sinks, sink{use, kind, witness})
			}
		}
	}
	return sinks
}

// comparesAsserted reports whether two floats that are taken out of untyped values are tested for equality.
func comparesAsserted(use flow.Use) bool {
	test, ok := use.Instr.(*ssa.BinOp)
	return ok && (test.Op == token.EQL || test.Op == token.NEQ) && test.X != test.Y && flow.Assertion(test.X) != nil && flow.Assertion(test.Y) != nil
}

// printsDigits reports whether a float is printed as an integer would be: by %v, by %.0f, or by FormatFloat with 'f'.
func printsDigits(use flow.Use) bool {
	if !use.Is(flow.Printed|flow.PrintedWhole) || use.Call == nil {
		return false
	}
	if use.Call.Bits > 0 {
		return use.Format.Verb == 'f' && use.Call.Arg == 0
	}
	return !wantsFloatVerb(use.Format)
}

// makesInteger reports whether a use makes a float a 64-bit integer or a big number, whose last digits then matter.
func makesInteger(p *report.Pass, use flow.Use) bool {
	if use.Is(flow.MadeBig) {
		_, isBig := model.NumberOf(use.Call.Func.Signature().Results().At(0).Type())
		return isBig && convertedAt(p, use) != nil
	}
	conversion, ok := use.Instr.(*ssa.Convert)
	return ok && use.Is(flow.MadeInteger) && isWide(p, conversion.Type()) && convertedAt(p, use) != nil && len(exactUses(p, conversion)) > 0
}

// convertedAt returns the expression of the float that a use converts, or nil.
func convertedAt(p *report.Pass, use flow.Use) ast.Expr {
	if use.Call != nil {
		if _, operands := p.Operands(use.Call); operands != nil {
			return operands[use.Index].Expr
		}
	} else if conversion := p.ConversionAt(use.Instr); conversion != nil {
		return conversion.Args[0]
	}
	return nil
}

// isKeptInField reports whether a float has been through a field, where it has become the program's own kind of number.
func isKeptInField(p *report.Pass, float ssa.Value) bool {
	isStored := func(v ssa.Value) bool {
		field, _ := flow.Member(v).(*types.Var)
		return field != nil && syntax.Is(v.Type(), types.IsFloat) && !model.IsFloatField(field)
	}
	isStart := func(v ssa.Value) bool { return isStored(v) || !syntax.Is(v.Type(), types.IsFloat) }
	return slices.ContainsFunc(p.Origins(float, flow.Back{Stop: isStart}), isStored)
}

// exactUses lists the uses of an integer that would see a change in its last digits.
func exactUses(p *report.Pass, whole ssa.Value) flow.Uses {
	staysWide := func(use flow.Use) bool { return use.How == flow.Converted && isWide(p, use.Instr.(ssa.Value).Type()) }
	return p.Trace(whole, flow.Query{Through: staysWide}).Where(func(use flow.Use) bool {
		if operation, ok := use.Instr.(*ssa.BinOp); ok {
			withConstant := flow.Constant(operation.X) != nil || flow.Constant(operation.Y) != nil
			dropsDigits := operation.Op == token.QUO || use.Is(flow.Compared) && withConstant
			// A number that is multiplied into a smaller unit would overflow long before it is rounded.
			return !dropsDigits && operation.Op != token.MUL
		}
		isCoarse := use.Call != nil && (use.Call.Op == model.Timestamp && use.Index == 0 || use.Call.Op == model.Fits)
		return !isCoarse && use.How&^(flow.Logged|flow.Approximated|flow.Converted) != 0
	})
}
