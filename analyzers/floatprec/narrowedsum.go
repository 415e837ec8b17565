package floatprec

// Decimals that become floats only for some arithmetic, and then a decimal again, do the arithmetic themselves:
//
//	gross := net.InexactFloat64() + tax.InexactFloat64()  ->  gross := net.Add(tax)
//	return decimal.NewFromFloat(gross)                    ->  return gross

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A sum is the float arithmetic between some narrowings and the call that makes a decimal of its result.
type sum struct {
	making     *making // nil if the code is not of that shape
	narrowings map[ast.Expr]*narrowing
	variables  map[ast.Expr]*fix.Binding // by their uses
}

var decimalMethods = map[token.Token]string{token.ADD: "Add", token.SUB: "Sub", token.MUL: "Mul", token.QUO: "Div"}

// sumIn returns the sum that is all the use of the float.
func (n *narrowing) sumIn(trail *paths.Trail) sum {
	if len(trail.Paths) != 1 || !trail.Paths[0].Is(flow.MadeBig) || trail.Paths[0].Remote || !syntax.HasMethod(n.Args[0].Type(), "Div") || !n.number.Decimal {
		return sum{}
	}
	s := sum{makingOf(n.pass, trail.Paths[0].Call), map[ast.Expr]*narrowing{}, map[ast.Expr]*fix.Binding{}}
	if s.making == nil || len(s.making.args) != 1 || !types.Identical(s.making.Result(0).Type(), n.Args[0].Type()) {
		return sum{}
	}
	if s.gather(s.making.float, trail.Paths[0].Term); s.narrowings[n.expr] == nil {
		return sum{}
	}
	return s
}

// operation returns an expression as arithmetic that a decimal can do, or nil.
func (s sum) operation(e ast.Expr) *ast.BinaryExpr {
	if binary, ok := e.(*ast.BinaryExpr); ok && decimalMethods[binary.Op] != "" && s.making.pass.Info.Types[e].Value == nil {
		return binary
	}
	return nil
}

func (s sum) gather(float ast.Expr, path *evaluate.Term) {
	p, float := s.making.pass, ast.Unparen(float)
	if operation := s.operation(float); operation != nil {
		s.gather(operation.X, path)
		s.gather(operation.Y, path)
	} else if call, ok := float.(*ast.CallExpr); ok && path.At(call.Lparen) != nil {
		step := p.Paths.Call(path.At(call.Lparen))
		if step != nil && step.Has(model.ToFloat) && types.Identical(step.Args[0].Type(), s.making.Result(0).Type()) && narrowingOf(p, step).direct {
			s.narrowings[call] = narrowingOf(p, step)
		}
	} else if binding := soleBinding(p, float); binding != nil {
		before := len(s.narrowings)
		if s.gather(binding.Value, path); len(s.narrowings) > before {
			s.variables[float] = binding
		}
	}
}

// soleBinding returns the local variable that is set once and has no other use than this one, or nil.
func soleBinding(p *report.Pass, use ast.Expr) *fix.Binding {
	name, _ := use.(*ast.Ident)
	v, _ := p.Info.Uses[name].(*types.Var)
	if v == nil || v.Kind() != types.LocalVar {
		return nil
	}
	if assign, ok := p.Parent(p.Edit.Definition(v)).(*ast.AssignStmt); ok {
		if binding := p.Edit.Binding(assign.Rhs[0]); binding != nil && binding.IsSingle() && slices.Equal(binding.Uses, []*ast.Ident{name}) {
			return binding
		}
	}
	return nil
}

func (s sum) inDecimals() report.Remedy {
	return report.Remedy{
		Path: func(path paths.Path) *evaluate.Term {
			return path.Term.Rewrite(func(_, step *evaluate.Term) *evaluate.Term {
				switch {
				case step.Form.Kind != evaluate.Float:
				case step.Op == evaluate.Input:
					return step.Then(evaluate.Digits, evaluate.Form{})
				default:
					step.Form = evaluate.Form{}
				}
				return step
			})
		},
		Write: s.write,
	}
}

func (s sum) write() *fix.Fix {
	if s.making == nil {
		return nil
	}
	f := s.making.newFix("Do the arithmetic in decimals")
	f.Doubt("a quotient gets the library's number of digits, and a division by zero panics")
	f.Replace(s.making.expr, s.spell(f, s.making.float))
	return f
}

// spell returns a float expression as a decimal, and changes the variables in it to match.
func (s sum) spell(f *fix.Fix, float ast.Expr) string {
	float = ast.Unparen(float)
	if operation := s.operation(float); operation != nil {
		return s.spell(f, operation.X) + "." + decimalMethods[operation.Op] + "(" + s.spell(f, operation.Y) + ")"
	}
	if part := s.narrowings[float]; part != nil {
		return strings.TrimSuffix(f.Expand(float.Pos(), "$0.", fix.Args(part.operand)), ".")
	}
	if binding := s.variables[float]; binding != nil {
		f.Rebind(binding, 1, "$0", fix.Args(fix.Code(s.spell(f, binding.Value))))
		return f.Text(float)
	}
	return f.Expand(float.Pos(), "@lib."+s.making.Func.Name()+"($0)", fix.Args(fix.Expr(float)))
}
