package floatprec

// A constant is rounded to a float64 before it becomes a big number:
//
//	big.NewFloat(1e24)                ->  floatFromText("1e24")
//	big.NewFloat(math.MaxInt64)       ->  new(big.Float).SetInt64(math.MaxInt64)
//	new(big.Rat).SetFloat64(0.01)     ->  new(big.Rat).SetFrac64(1, 100)

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math/big"
	"strconv"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var constantKind = &evidence.Kind{Name: "constant", Standing: evidence.PlainForm, Signals: []*evidence.Signal{evidence.Rate}}

func constants(p *report.Pass) {
	for m := range makings(p) {
		spelled := m.constant()
		if spelled == nil {
			continue
		}
		if _, exact := spelled.Float64(); exact && !m.number.Decimal {
			continue
		}
		trail := m.trail()
		loss := report.Examine(m.expr, trail, report.Question{Matters: needsDigits, Suspect: floatOf})
		p.Consider(report.Candidate{
			Kind: constantKind, Loss: loss, What: syntax.Quote(m.float) + " is rounded to a float64 before " + m.Func.Name() + " sees it",
			Fixes: report.One(func() *fix.Fix { return report.Choose(trail, loss, alone(p, trail, m.fromDigits(spelled))...) }),
		})
	}
}

// fromDigits makes the number by the library's own exact function.
func (m *making) fromDigits(value *big.Rat) report.Remedy {
	write := func() *fix.Fix {
		f := m.newFix("Make the number from its digits")
		decimals, finite := value.FloatPrec()
		switch {
		case f == nil:
		case value.IsInt() && value.Num().IsInt64() && m.FromInt != "":
			m.rewrite(f, m.FromInt, fix.Code(wholeConstant(f, m.float, value)))
		case value.IsInt() && value.Num().IsUint64() && m.FromUint != "":
			m.rewrite(f, m.FromUint, fix.Code(wholeConstant(f, m.float, value)))
		case m.FromText != "" && finite:
			m.rewrite(f, m.FromText, fix.Code(strconv.Quote(shortNumeral(value, decimals))))
		case m.Places > 0:
			return m.fromShortestDigits()
		case m.number.Binary || m.number.Decimal || m.Makes != "":
			return nil
		case value.Num().IsInt64() && value.Denom().IsInt64():
			m.rewrite(f, fmt.Sprintf("$r.SetFrac64(%v, %v)", value.Num(), value.Denom()))
		default:
			m.rewrite(f, "$r.Set($0)", fix.Code(f.Use(m.expr.Pos(), ratFromText)+"("+strconv.Quote(value.RatString())+")"))
		}
		return f
	}
	return report.Remedy{Write: write, Path: report.AtStart(func(start *evaluate.Term) *evaluate.Term {
		exact := evaluate.NewLiteral(value, evaluate.Form{})
		if m.Makes != "" {
			return exact.To(evaluate.Precision(wideBits))
		}
		return m.taking(start, exact)
	})}
}

// constant returns the exact value that the float spells, or nil if it is no constant.
// go/types records it already rounded to the parameter's type.
func (m *making) constant() *big.Rat {
	if flow.Constant(m.Operand()) == nil {
		return nil
	}
	value := m.unrounded(m.float)
	if value == nil || value.Kind() == constant.Unknown {
		return nil
	}
	exact, _ := new(big.Rat).SetString(constant.ToFloat(value).ExactString())
	return exact
}

// unrounded evaluates a constant expression without rounding it to its type. It returns nil for any other.
func (m *making) unrounded(e ast.Expr) constant.Value {
	info := m.pass.Info
	recorded := info.Types[e].Value
	if recorded == nil {
		return m.unroundedVariable(e)
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.BasicLit:
		return constant.MakeFromLiteral(e.Value, e.Kind, 0)
	case *ast.UnaryExpr:
		if e.Op == token.SUB {
			return constant.UnaryOp(e.Op, m.unrounded(e.X), 0)
		}
	case *ast.BinaryExpr:
		return applyOperator(m.unrounded(e.X), e.Op, m.unrounded(e.Y), recorded)
	case *ast.CallExpr:
		if info.Types[e.Fun].IsType() && syntax.Kind(info.TypeOf(e)) == types.Float64 {
			return m.unrounded(e.Args[0])
		}
	default:
		return unroundedName(info.Uses[syntax.Name(e)])
	}
	return recorded
}

// unroundedVariable evaluates the constant that a local variable is set to once.
func (m *making) unroundedVariable(e ast.Expr) constant.Value {
	name, _ := ast.Unparen(e).(*ast.Ident)
	v, ok := m.pass.Info.Uses[name].(*types.Var)
	if !ok || v.Kind() != types.LocalVar {
		return nil
	}
	if value := m.pass.InitialValue(v); value != nil && m.pass.Info.Types[value].Value != nil {
		return m.unrounded(value)
	}
	return nil
}

func applyOperator(x constant.Value, op token.Token, y, recorded constant.Value) constant.Value {
	divides := op == token.QUO || op == token.REM
	switch {
	case op == token.SHL || op == token.SHR:
		by, _ := constant.Uint64Val(constant.ToInt(y))
		return constant.Shift(constant.ToInt(x), op, uint(by))
	case divides && y.Kind() != constant.Unknown && constant.Sign(y) == 0:
		return constant.MakeUnknown()
	case op == token.QUO && x.Kind() == constant.Int && y.Kind() == constant.Int && constant.ToInt(recorded).Kind() == constant.Int:
		// This is how package constant is asked for an integer division.
		op = token.QUO_ASSIGN
	}
	return constant.BinaryOp(x, op, y)
}

func unroundedName(obj types.Object) constant.Value {
	named, ok := obj.(*types.Const)
	if !ok {
		return constant.MakeUnknown()
	}
	// No big number holds math.Pi either.
	if named.Pkg() != nil && named.Pkg().Path() == "math" && named.Val().Kind() == constant.Float {
		return constant.MakeUnknown()
	}
	// A typed constant is rounded where it is declared, and its shortest digits are the best guess.
	if value, _ := constant.Float64Val(named.Val()); syntax.Kind(named.Type()) == types.Float64 && constant.ToInt(named.Val()).Kind() != constant.Int {
		return constant.MakeFromLiteral(strconv.FormatFloat(value, 'g', -1, 64), token.FLOAT, 0)
	}
	return named.Val()
}

// wholeConstant spells an integer as the source does, where that is an untyped constant.
func wholeConstant(f *fix.Fix, e ast.Expr, value *big.Rat) string {
	if inner := f.Conversion(e); inner != nil {
		e = inner
	}
	named, _ := f.Info.Uses[syntax.Name(e)].(*types.Const)
	if named == nil || !syntax.Is(named.Type(), types.IsUntyped) {
		return value.RatString()
	}
	f.Moved(e)
	return f.Text(e)
}

// shortNumeral writes a long run of zeros as an exponent.
func shortNumeral(value *big.Rat, decimals int) string {
	const mostZeros = 6
	text := value.FloatString(decimals)
	if digits := strings.TrimRight(text, "0"); decimals == 0 && len(text)-len(digits) > mostZeros {
		return digits + "e" + strconv.Itoa(len(text)-len(digits))
	}
	return text
}
