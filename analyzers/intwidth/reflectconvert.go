package intwidth

// Reflection converts a value of any type to another, and wraps a number as a conversion in Go does:
//
//	v.Convert(t)  ->  if changesNumber(v, t) { return errors.New(...) }
//	                  ... v.Convert(t)

import (
	"fmt"
	"go/types"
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

func reflectedConversions(p *report.Pass) {
	for call := range p.CallsTo(func(fn *types.Func) bool { return fn.Pkg() != p.Types && p.Row(fn).Op == model.ConvertValue }) {
		expr, args := p.Operands(call)
		if args == nil || call.Result(0) == nil || !mayConvertNumber(p, call) {
			continue
		}
		given, to := interval.Int64, types.Type(types.Typ[types.Int8])
		if kinds := kindsAt(p, call.Instr); kinds != nil {
			to = slices.MinFunc(kinds, func(a, b types.Type) int { return int(p.Sizes.Sizeof(a) - p.Sizes.Sizeof(b)) })
		}
		if number := reflectedValue(p, call.Args[0]); number != nil && syntax.Is(number.Type(), types.IsInteger) {
			given = p.Bounds.Trusted(number, call.Instr)
		}
		c := report.Candidate{Kind: uncertainReflectedKind, What: fmt.Sprintf("%s cuts a number to fit a type such as %v", syntax.Quote(expr), to)}
		c.Loss = evidence.Loss{Node: expr, Step: call.Instr, Uses: p.Trace(call.Result(0), flow.Query{Local: true}).With(^flow.Harmless)}
		if c.Term, c.Witness = overflow(p, given, to); checksConversion(p, call) {
			c.Checked = "the code asks for the size of the type, compares the kinds, or converts the result back"
		}
		c.Fixes = report.One(func() *fix.Fix {
			f := p.Edit.New("Refuse a number that the conversion would change", nil)
			if !isRepeatable(p, args[1].Expr) {
				f.Doubt("the type is evaluated twice")
			}
			f.Guard(fix.Refusal{
				Operand: args[0], More: args[1:], Name: "value",
				Lost: f.Use(expr.Pos(), changesNumber) + "($0, $1)", Message: "%v is out of range for its destination",
			})
			f.Doubt("a number whose bits are meant to be read with the other sign is refused")
			return f
		})
		p.Consider(c)
	}
}

// reflectedValue returns what a reflect.Value is made of on the spot, or nil.
func reflectedValue(p *report.Pass, v ssa.Value) ssa.Value {
	if made, _ := p.CallOf(v); made.IsReflection() && made.Func.Name() == "ValueOf" {
		return p.Same(made.Args[0])
	}
	return nil
}

// mayConvertNumber reports whether the value and the type both come from elsewhere, and no test of a kind rules numbers out.
func mayConvertNumber(p *report.Pass, convert *flow.Call) bool {
	isOpen := func(origin ssa.Value) bool {
		made, _ := p.CallOf(origin)
		switch {
		case !made.IsReflection():
			// A field, a variable or a table holds a type that the program has picked for this value.
			_, isLookup := p.Same(origin).(*ssa.Lookup)
			return flow.Member(origin) == nil && !isLookup
		case made.Func.Name() == "ValueOf" || made.Func.Name() == "TypeOf":
			return slices.ContainsFunc(p.Concrete(made.Args[0], flow.Back{Local: true, Elements: true}), func(v ssa.Value) bool {
				return syntax.IsAny(v.Type()) || made.Func.Name() == "ValueOf" && syntax.Is(v.Type(), types.IsInteger) && flow.Constant(v) == nil
			})
		}
		// The other functions of the package make a value or a type of their own, and methods take one apart.
		return made.Func.Signature().Recv() != nil && made.Func.Name() != "Addr" && made.Func.Name() != "Slice" || made.Func.Name() == "Indirect"
	}
	isMember := func(v ssa.Value) bool { return flow.Member(v) != nil }
	isTypeOfValue := func(call *flow.Call) bool { return call.IsReflection() && call.Func.Name() == "Type" }
	for _, operand := range convert.Args {
		if !slices.ContainsFunc(p.Origins(operand, flow.Back{Local: true, Stop: isMember, Through: isTypeOfValue}), isOpen) {
			return false
		}
	}
	return expectsAnyType(p, convert) && !p.HasKind(convert.Instr, func(kind reflect.Kind) bool { return integerKinds[kind] == types.Invalid })
}

// expectsAnyType reports whether the function asks first if the conversion is possible, or asks about a kind of integer.
// Code that does neither knows its types, as when it gives a value its defined type again.
func expectsAnyType(p *report.Pass, convert *flow.Call) bool {
	for test := range p.Operations(convert.Instr.Parent()) {
		if kind, _ := flow.Int(test.Y); isEquality(test) && model.Is(test.Y.Type(), "reflect", "Kind") && integerKinds[reflect.Kind(kind)] != types.Invalid {
			return true
		}
	}
	return slices.ContainsFunc(p.CallsIn(convert.Instr.Parent()), func(call *flow.Call) bool {
		return call.IsReflection() && (call.Func.Name() == "ConvertibleTo" || call.Func.Name() == "CanConvert") && p.MayFollow(call.Instr, convert.Instr)
	})
}

func checksConversion(p *report.Pass, convert *flow.Call) bool {
	isTested := p.Guarded(convert.Instr.Block(), func(cond flow.Cond) bool {
		if test, _ := p.CallOf(cond.Value); test.IsReflection() {
			return cond.True && (test.Func.Name() == "AssignableTo" || test.Func.Name() == "Implements")
		}
		x, y, equal, _ := flow.Equality(cond)
		return equal && model.Is(x.Type(), "reflect", "Kind") && flow.Constant(y) == nil
	})
	isConverted := func(v ssa.Value) bool {
		origins := p.Origins(v, flow.Back{Local: true, Through: func(call *flow.Call) bool { return call.IsReflection() && call.Op != model.ConvertValue }})
		return slices.ContainsFunc(origins, func(origin ssa.Value) bool {
			made, _ := p.CallOf(origin)
			return made != nil && made.Op == model.ConvertValue && p.Same(made.Args[1]) == p.Same(convert.Args[1])
		})
	}
	return isTested || slices.ContainsFunc(p.CallsIn(convert.Instr.Parent()), func(other *flow.Call) bool {
		if other.Op == model.ConvertValue {
			return other != convert && isConverted(other.Args[0])
		}
		if results := other.Instr.Common().Signature().Results(); !other.IsReflection() && results.Len() == 1 && syntax.Is(results.At(0).Type(), types.IsBoolean) {
			// A helper is asked about the pair.
			return len(other.Args) == 2 && types.Identical(other.Args[0].Type(), convert.Args[0].Type()) && types.Identical(other.Args[1].Type(), convert.Args[1].Type())
		}
		// A number that has been converted already always fits.
		return other.Op == model.Fits && p.MayFollow(other.Instr, convert.Instr) && !isConverted(other.Args[len(other.Args)-1])
	})
}

var changesNumber = fix.Helper{Name: "changesNumber", Code: `
// NAME reports whether v is a number whose integer part a conversion to t would change.
func NAME(v @reflect.Value, t @reflect.Type) bool {
	digits := func(number @reflect.Value) string {
		if number.Kind() <= @reflect.Int64 {
			return @strconv.FormatInt(number.Int(), 10)
		} else if number.Kind() <= @reflect.Uintptr {
			return @strconv.FormatUint(number.Uint(), 10)
		}
		// The sum turns -0 into 0.
		return @strconv.FormatFloat(@math.Trunc(number.Float())+0, 'f', 0, 64)
	}
	isNumber := @reflect.Int <= v.Kind() && v.Kind() <= @reflect.Float64
	return isNumber && @reflect.Int <= t.Kind() && t.Kind() <= @reflect.Uintptr && digits(v) != digits(v.Convert(t))
}`}
