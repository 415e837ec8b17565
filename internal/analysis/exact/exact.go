// Package exact holds the repairs that more than one pass makes.
package exact

import (
	"go/ast"
	"go/types"

	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// FloatFromText is a helper that makes a big.Float of a decimal numeral.
// Each pass names its own, so that their fixes never declare one name twice.
func FloatFromText(name string) fix.Helper {
	return fix.Helper{Name: name, Code: `
// NAME reads a decimal numeral at 512 bits, without a float64 between.
func NAME(numeral string) *@big.Float {
	n := new(@big.Float).SetPrec(512)
	n.SetString(numeral)
	return n
}`}
}

// IntegerPart is a helper that takes a number's integer part from its text.
// params and setup must provide the variables text, a string, and f, its float64.
func IntegerPart(name, params, setup string) fix.Helper {
	return fix.Helper{Name: name, Code: `
// NAME returns the integer part of a number with every digit.
// A number past 64 bits comes back as one that fits no machine integer.
func NAME(` + params + `) *@big.Int {` + setup + `
	if @math.Abs(f) < 1<<53 {
		return @big.NewInt(int64(f))
	}
	if @math.Abs(f) <= 1<<64 {
		if exact, ok := new(@big.Rat).SetString(text); ok {
			return new(@big.Int).Quo(exact.Num(), exact.Denom())
		}
	}
	return new(@big.Int).Lsh(@big.NewInt(1), 64)
}`}
}

// ConvertWhole replaces the conversion of a float to a 64-bit integer. via is a
// template on operand that gives a *big.Int, which is refused unless it fits.
func ConvertWhole(f *fix.Fix, conversion *ast.CallExpr, operand fix.Operand, via string, more ...fix.Operand) {
	to := f.Info.TypeOf(conversion)
	method, kind := "Int64", types.Int64
	if syntax.Is(to, types.IsUnsigned) {
		method, kind = "Uint64", types.Uint64
	}
	whole := f.Refuse(fix.Refusal{
		Operand: operand, Name: "whole", Via: via, More: more, Type: "*@big.Int",
		Lost: "!$0.Is" + method + "()", Message: "the number does not fit " + types.Typ[kind].Name(),
	})
	var replaced ast.Node = conversion.Args[0]
	if types.Identical(to, types.Typ[kind]) {
		replaced = conversion
	}
	f.Rewrite(replaced, "$0."+method+"()", fix.Args(whole))
}

// RefuseInexact refuses an integer or a float from 2^53 up, where a float64 begins to skip integers.
// Some larger ones are exact, so the fix needs review.
func RefuseInexact(f *fix.Fix, operand ast.Expr) {
	lost := "$0 < -1<<53 || $0 > 1<<53"
	switch t := f.Info.TypeOf(operand); {
	case syntax.Is(t, types.IsFloat):
		lost = "!($0 > -1<<53 && $0 < 1<<53)"
	case syntax.Is(t, types.IsUnsigned):
		lost = "uint64($0) > 1<<53"
	case syntax.Kind(t) != types.Int64:
		lost = "int64($0) < -1<<53 || int64($0) > 1<<53"
	}
	f.Review = true
	f.Guard(fix.Refusal{Operand: fix.Expr(operand), Name: "n", Lost: lost, Message: "%v is not exact in a float64"})
}
