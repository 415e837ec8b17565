package floatprec

// An integer count of cents, or of another small unit, is printed by way of a float:
//
//	fmt.Sprintf("%.2f", float64(cents)/100)  ->  fmt.Sprintf("%.2f", new(big.Float).SetPrec(128).SetRat(big.NewRat(cents, 100)))

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"math/big"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var minorUnitsKind = &evidence.Kind{Name: "minor-units", Signals: []*evidence.Signal{evidence.NotAmount, evidence.Measure, evidence.ForPeople}}

func minorUnits(p *report.Pass) {
	printing := p.Naming(func(fn *types.Func) bool { return p.Row(fn).Has(model.Prints) })
	isScaled := func(c syntax.Conversion) bool {
		parent, child := p.Context(c.CallExpr)
		if assign, ok := parent.(*ast.AssignStmt); ok {
			return assign.Tok == token.DEFINE && printing[c.Decl]
		}
		scaling, ok := parent.(*ast.BinaryExpr)
		return ok && (scaling.Op == token.QUO && scaling.X == child || scaling.Op == token.MUL && p.Info.Types[scaling.Y].Value != nil)
	}
	for instr := range p.Converting(func(c syntax.Conversion) bool {
		return syntax.Is(c.From, types.IsInteger) && syntax.Is(c.To, types.IsFloat) && isScaled(c) && !model.Is(c.From, "time", "Duration")
	}) {
		for _, user := range p.Users(instr.(ssa.Value)) {
			if scaling, ok := user.(*ssa.BinOp); ok && (scaling.Op == token.QUO || scaling.Op == token.MUL) && p.Paths.Value(scaling.Y, scaling).PowerOfTen() {
				considerMinorUnits(p, p.ConversionAt(instr), scaling)
			}
		}
	}
}

func considerMinorUnits(p *report.Pass, conversion *ast.CallExpr, scaling *ssa.BinOp) {
	expr, _ := p.At(scaling.Pos()).(*ast.BinaryExpr)
	trail := p.Paths.Follow(paths.Route{From: scaling})
	if len(trail.Start.Args) != 2 {
		return
	}
	// No unit has more decimals than a count has digits.
	decimals := interval.Of(0, 18)
	limitExponents(trail.Start, decimals)
	for _, path := range trail.Paths {
		limitExponents(path.Term, decimals)
	}
	unit := trail.Start.Args[1].Constant()
	if unit != nil && scaling.Op == token.MUL {
		unit = new(big.Rat).Inv(unit)
	}
	var node ast.Expr = conversion
	var remedies []report.Remedy
	isFixed := trail.Start.Args[1].Fixed() != nil
	if isFixed {
		remedies = append(remedies, printAllDecimals(p, unit, trail))
	}
	if expr != nil && ast.Unparen(expr.X) == conversion {
		if node = expr; isFixed {
			remedies = append(remedies, printRatio(p, expr, conversion, unit, trail), divideInstead(p, expr, unit))
		}
	}
	loss := report.Examine(node, trail, report.Question{
		Matters: func(path paths.Path) bool {
			// Another function that prints by a default, or by a precision of its own working out, does not know of the unit.
			isMeant := path.Instr.Parent() == scaling.Parent() || !p.IsFromField(path.Value) && path.Is(flow.PrintedFixed) && path.Format.Verb != 0 && !path.Format.Implied
			return path.IsDirect() && !path.Remote && path.Call != nil && isMeant && printsEveryUnit(path, unit)
		},
		Suspect: func(*evaluate.Term) *evaluate.Term { return nil },
	})
	if len(loss.Uses) == 0 {
		return
	}
	p.Consider(report.Candidate{
		Kind: minorUnitsKind, Loss: loss, What: syntax.Quote(node) + " takes an exact count through a float",
		Fixes: report.One(func() *fix.Fix {
			return report.Choose(trail, loss, append(remedies, refuseLong(p, conversion, 4), asDouble(p, conversion, trail), refuseLong(p, conversion, 0))...)
		}),
	})
}

// printsEveryUnit reports whether a use writes as many decimals as the unit has. With fewer, rounding is the purpose.
func printsEveryUnit(path paths.Path, unit *big.Rat) bool {
	decimals := 0
	if unit != nil {
		if decimals, _ = evaluate.Log10(unit); decimals <= 0 {
			return false
		}
	}
	// The six decimals of a plain %f are no choice.
	format := path.Format
	return path.Is(flow.Printed) || path.Is(flow.PrintedFixed) && (format.Precision >= decimals || format.Verb == 0 || format.Implied)
}

// printAllDecimals gives a plain %f as many decimals as the unit has.
func printAllDecimals(p *report.Pass, unit *big.Rat, trail *paths.Trail) report.Remedy {
	const implied = 6
	decimals := 0
	if unit != nil {
		decimals, _ = evaluate.Log10(unit)
	}
	return report.Remedy{
		Path: func(path paths.Path) *evaluate.Term {
			if !path.Term.Unasked {
				return path.Term
			}
			return path.Term.Args[0].Printed('f', decimals)
		},
		Write: func() *fix.Fix {
			f := p.Edit.New("Print every decimal of the unit", nil)
			if decimals <= implied || len(trail.Paths) != 1 || !trail.Paths[0].Format.Implied || !replaceVerb(p, f, trail.Paths[0].Use, fmt.Sprintf("%%.%df", decimals)) {
				return nil
			}
			return f
		},
	}
}

// printRatio prints the exact quotient, where that is all that the float is for.
func printRatio(p *report.Pass, quotient *ast.BinaryExpr, conversion *ast.CallExpr, unit *big.Rat, trail *paths.Trail) report.Remedy {
	const bits = 128
	return report.Remedy{
		Path: report.AtStart(func(start *evaluate.Term) *evaluate.Term { return withoutFloats(start).To(evaluate.Precision(bits)) }),
		Write: func() *fix.Fix {
			if unit == nil || !unit.IsInt() || !unit.Num().IsInt64() || len(trail.Paths) != 1 || trail.Paths[0].Call == nil {
				return nil
			}
			f, printer := p.Edit.New("Print the exact quotient", nil), trail.Paths[0].Call
			var shown ast.Expr = quotient
			binding := f.Binding(quotient)
			if binding != nil && len(binding.Uses) == 1 {
				shown = binding.Uses[0]
			}
			call, args := p.Operands(printer)
			if parent, _ := p.Context(shown); parent != call || printer.Bits > 0 && (args == nil || printer.Arg != 0) {
				return nil
			}
			ratio, integer := "@big.NewRat($0, "+unit.RatString()+")", wideInteger(f, conversion.Args[0])
			if syntax.Is(p.Info.TypeOf(conversion.Args[0]), types.IsUnsigned) {
				ratio = "new(@big.Rat).SetFrac(new(@big.Int).SetUint64($0), @big.NewInt(" + unit.RatString() + "))"
			}
			exact, operand := "new(@big.Float).SetPrec(128).SetRat("+ratio+")", integer
			if printer.Bits == 0 || shown != quotient {
				f.Rewrite(quotient, exact, fix.Args(integer))
				exact, operand = "$0", fix.Expr(shown)
			}
			if printer.Bits > 0 {
				f.Rewrite(call, exact+".Text($1, $2)", fix.Args(operand, args[1], args[2]))
			}
			return f
		},
	}
}

// divideInstead turns a product with 0.01, which is rounded twice, into a quotient.
func divideInstead(p *report.Pass, product *ast.BinaryExpr, unit *big.Rat) report.Remedy {
	return report.Remedy{
		Path: report.AtStart(func(start *evaluate.Term) *evaluate.Term {
			if product.Op != token.MUL {
				return start
			}
			return start.Args[0].Then(evaluate.Quo, start.Form, evaluate.NewLiteral(unit, start.Form))
		}),
		Write: func() *fix.Fix {
			if product.Op != token.MUL {
				return nil
			}
			f := p.Edit.New("Divide by the unit", nil)
			f.Rewrite(product, "$0 / "+shortNumeral(unit, 0), fix.Args(fix.Expr(product.X)))
			return f
		},
	}
}

// asDouble makes a float64 in place of a float32 that is only scaled and printed by fmt.
func asDouble(p *report.Pass, conversion *ast.CallExpr, trail *paths.Trail) report.Remedy {
	return report.Remedy{
		Path: func(path paths.Path) *evaluate.Term {
			return path.Term.Rewrite(func(_, step *evaluate.Term) *evaluate.Term {
				if step.Form == evaluate.Float32 {
					step.Form = evaluate.Float64
				}
				return step
			})
		},
		Write: func() *fix.Fix {
			isPrinted := func(use flow.Use) bool {
				return use.Is(flow.Written) && use.Call != nil && use.Call.Bits == 0 && use.Instr.Parent() == trail.From.Parent()
			}
			if syntax.Kind(p.Info.TypeOf(conversion)) != types.Float32 || !trail.Uses.All(isPrinted) {
				return nil
			}
			f := p.Edit.New("Use a float64", nil)
			f.Rewrite(conversion.Fun, "float64", nil)
			f.Doubt("a count past 2^53 is still rounded")
			return f
		},
	}
}

// refuseLong refuses a count with more digits than the float is sure of. Each spare bit halves the error of the quotient.
func refuseLong(p *report.Pass, conversion *ast.CallExpr, spareBits uint) report.Remedy {
	form := p.Paths.FormOf(p.Info.TypeOf(conversion))
	form.Bits -= spareBits
	return report.Remedy{
		Path: report.AtStart(func(start *evaluate.Term) *evaluate.Term {
			start.Args = []*evaluate.Term{start.Args[0].Refusing(evaluate.Gapless, form), start.Args[1]}
			return start
		}),
		Write: func() *fix.Fix {
			f := p.Edit.New("Refuse counts that the float would change", nil)
			f.Guard(f.Beyond(conversion.Args[0], form.Bits, "%v has too many digits for a float"))
			return f
		},
	}
}
