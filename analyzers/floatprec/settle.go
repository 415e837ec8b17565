package floatprec

// A product of decimals is a little off at any precision. Rounding it to fewer bits gives the float nearest to the true result:
//
//	x.Mul(x, rate).Int(nil)  ->  withoutLastBits(x.Mul(x, rate)).Int(nil)
//	return x.Mul(x, rate)    ->  return dropLastBits(x.Mul(x, rate))

import (
	"go/ast"
	"go/token"
	"maps"
	"slices"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
)

const settledBits = 400

var settledCopy = fix.Helper{Name: "withoutLastBits", Code: `
// NAME copies a 512-bit result without its last bits, so that 1000 times 0.7 is 700 and not just below.
func NAME(x *@big.Float) *@big.Float {
	return new(@big.Float).SetPrec(400).Set(x)
}`}

var settleInPlace = fix.Helper{Name: "dropLastBits", Code: `
// NAME rounds a 512-bit result, so that 1000 times 0.7 is 700 and not just below.
func NAME(x *@big.Float) *@big.Float {
	return x.SetPrec(400)
}`}

// operandsToSettle lists the big.Floats that the method at the end of a path cuts, prints or compares.
func (w widening) operandsToSettle(path paths.Path) []fix.Operand {
	if !w.settles || path.Call == nil || path.Remote || path.Call.Func == nil || path.Call.Func.Signature().Recv() == nil || path.Term.Form.Kind == evaluate.BigFloat {
		return nil
	}
	_, args := w.pass.Operands(path.Call)
	if number, _ := model.NumberOf(path.Call.Args[0].Type()); args == nil || !number.Binary {
		return nil
	}
	return args[:len(path.Term.Args)]
}

// resultsToSettle finds the last arithmetic on the paths that end elsewhere, as in a return or in fmt.
func (w widening) resultsToSettle() map[token.Pos]*ast.CallExpr {
	results := map[token.Pos]*ast.CallExpr{}
	for _, path := range w.trail.Paths {
		if !w.settles || len(w.operandsToSettle(path)) > 0 {
			continue
		}
		for _, step := range slices.Backward(path.Term.From(path.Start)) {
			if call := w.pass.Paths.Call(step); call != nil && isArithmetic(step) {
				results[step.Pos] = w.pass.Syntax(call)
				break
			}
		}
	}
	return results
}

func isArithmetic(step *evaluate.Term) bool {
	return step.Form.Kind == evaluate.BigFloat && step.IsArithmetic()
}

func (w widening) writeSettling(f *fix.Fix) {
	settled := map[ast.Expr]bool{}
	for _, path := range w.trail.Paths {
		for _, operand := range w.operandsToSettle(path) {
			if !settled[operand.Expr] {
				settled[operand.Expr] = true
				f.Rewrite(operand.Expr, f.Use(operand.Expr.Pos(), settledCopy)+"($0)", fix.Args(operand))
			}
		}
	}
	results := w.resultsToSettle()
	for _, pos := range slices.Sorted(maps.Keys(results)) {
		if result := results[pos]; result != nil {
			f.Wrap(result, f.Use(result.Pos(), settleInPlace)+"($0)")
		}
	}
}
