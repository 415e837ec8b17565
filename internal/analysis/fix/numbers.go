package fix

// These repairs are made by more than one pass. Each pass names its
// own helper, so that their fixes never declare one name twice.

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"

	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// IntegerOfText is a helper that takes an integer from a numeral, with every digit. It has the parameters
// params, from which setup must provide text, a string, and f, its float64. With scaled it also takes a unit.
func IntegerOfText(name, params, setup string, scaled bool) Helper {
	summary, scale := "a numeral", ""
	if scaled {
		summary, params, scale = "a numeral times a unit", params+", unit int64", "\n\texact.Mul(exact, @big.NewRat(unit, 1))"
	}
	return Helper{Name: name, Code: `
// NAME returns the integer part of ` + summary + `, or 2^64 if it is infinite.
func NAME(` + params + `) *@big.Int {` + setup + `
	if f == 0 {
		return new(@big.Int)
	}
	exact, finite := new(@big.Rat).SetString(text)
	if !finite {
		return new(@big.Int).Lsh(@big.NewInt(1), 64)
	}` + scale + `
	return new(@big.Int).Quo(exact.Num(), exact.Denom())
}`}
}

// ConvertWhole replaces the conversion of a float to a 64-bit integer. via is a template
// on operand that gives a *big.Int, which is refused unless it fits.
func (f *Fix) ConvertWhole(conversion *ast.CallExpr, operand Operand, via string, more ...Operand) {
	to := f.Info.TypeOf(conversion)
	method, kind := "Int64", types.Int64
	if syntax.Is(to, types.IsUnsigned) {
		method, kind = "Uint64", types.Uint64
	}
	if isUnsigned := func(t types.Type) bool { return syntax.Is(t, types.IsUnsigned) }; kind == types.Int64 && slices.ContainsFunc(syntax.TypeSet(to), isUnsigned) {
		f.Doubt("a number from 2^63 up is refused for the unsigned types too")
	}
	whole := f.Refuse(Refusal{
		Operand: operand, Name: "whole", Via: via, More: more, Type: "*@big.Int",
		Lost: "!$0.Is" + method + "()", Message: "the number does not fit " + types.Typ[kind].Name(),
	})
	var replaced ast.Node = conversion.Args[0]
	if types.Identical(to, types.Typ[kind]) {
		replaced = conversion
	}
	f.Rewrite(replaced, "$0."+method+"()", Args(whole))
}

// Inexact is the refusal of an integer or a float from 2^53 up, where a float64 begins to skip integers.
// With single, the limit is a float32's 2^24.
func (e *Editor) Inexact(operand ast.Expr, single bool) Refusal {
	if single {
		return e.Beyond(operand, 24, "%v is too large to be exact in a float32")
	}
	return e.Beyond(operand, 53, "%v is too large to be exact in a float64")
}

// Beyond is the refusal of a number whose integer part takes more than so many bits.
func (e *Editor) Beyond(operand ast.Expr, bits uint, message string) Refusal {
	t, limit := e.Info.TypeOf(operand), fmt.Sprintf("1<<%d", bits)
	// The limit must fit the operand's type, also where int has 32 bits.
	wide := "$0"
	if len(syntax.TypeSet(t)) > 1 {
		wide = "float64($0)"
	} else if syntax.Is(t, types.IsUnsigned) && !syntax.Is64(t) {
		wide = "uint64($0)"
	} else if syntax.Is(t, types.IsInteger) && !syntax.Is64(t) {
		wide = "int64($0)"
	}
	refusal := Refusal{Operand: Expr(operand), Name: "n", Lost: wide + " >= " + limit, Message: message}
	if !syntax.Is(t, types.IsUnsigned) {
		refusal.Lost = wide + " <= -" + limit + " || " + refusal.Lost
	}
	if _, computed := ast.Unparen(operand).(*ast.BinaryExpr); computed {
		refusal.Via = "$0"
	}
	return refusal
}

// AsString converts an operand that stands for some text to a string, unless the text is one.
func (e *Editor) AsString(text ast.Expr, operand Operand) Operand {
	converted := e.As(text, types.String)
	operand.Prefix, operand.Suffix = converted.Prefix, converted.Suffix
	return operand
}
