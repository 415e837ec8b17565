package floatprec

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/exact"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// constants finds a constant that is rounded to a float64 before it becomes a big number.
func constants(p *report.Pass) {
	makings(p, func(m *making) {
		meant := intended(p.Info, m.float)
		if meant == nil {
			return
		}
		rounded, _ := meant.Float64() //precisionvet:ignore floatprec the rounding is what is being reported
		arrives := new(big.Rat).SetFloat64(rounded)
		if m.number.Decimal || m.Makes != "" && !meant.IsInt() {
			arrives.SetString(strconv.FormatFloat(rounded, 'g', -1, 64))
		}
		digits, finite := meant.FloatPrec()
		if arrives.Cmp(meant) == 0 || !finite && (m.FromBig != "" || m.number.Decimal) || m.number.Decimal && m.FromText == "" {
			return
		}
		uses := outcome(p, m.Call)
		sink := slices.IndexFunc(uses, matters)
		// A fraction has no exact binary form, so it is at fault only where the code goes on to claim more digits.
		if sink < 0 || m.number.Binary && !meant.IsInt() && !claimsDigits(m, uses) {
			return
		}

		f := p.Edit.New("Make the number from its digits", m.Func.Pkg())
		numeral := strconv.Quote(shortNumeral(meant, digits))
		switch {
		case meant.IsInt() && meant.Num().IsInt64():
			m.rewrite(f, m.FromInt, fix.Code(wholeConstant(f, m.float, meant)))
		case meant.IsInt() && meant.Num().IsUint64() && m.FromUint != "":
			m.rewrite(f, m.FromUint, fix.Code(wholeConstant(f, m.float, meant)))
		case m.FromText != "":
			m.rewrite(f, m.FromText, fix.Code(numeral))
		case m.FromBig != "":
			f.Review = showsPrecision(uses) && (!meant.IsInt() || hasOp(uses, model.Quo))
			helper := fromText(!meant.IsInt() && slices.ContainsFunc(uses, isTruncation), hasOp(uses, model.Quo) && !hasOp(uses, model.Mul))
			m.rewrite(f, m.FromBig, fix.Code(f.Use(m.expr.Pos(), helper)+"("+numeral+")"))
		case meant.Num().IsInt64() && meant.Denom().IsInt64():
			m.rewrite(f, fmt.Sprintf("$r.SetFrac64(%v, %v)", meant.Num(), meant.Denom()))
		default:
			m.rewrite(f, "$r.Set($0)", fix.Code(f.Use(m.expr.Pos(), ratFromText)+"("+strconv.Quote(meant.RatString())+")"))
		}
		p.Found(m.expr, "constant", fmt.Sprintf("%s is rounded to a float64 before %s sees it, and arrives as %s",
			syntax.Quote(m.float), m.Func.Name(), spell(arrives)), report.Sink(uses[sink]), f)
	})
}

// claimsDigits reports whether the number is given a precision, is computed with at one, or scales what is then truncated.
func claimsDigits(m *making, uses flow.Uses) bool {
	widened := slices.ContainsFunc(uses.With(flow.Precise), func(use flow.Use) bool {
		return use.Value == m.Result(0) || m.InPlace || uses.Fate()&flow.Computed != 0
	})
	return widened || slices.ContainsFunc(uses, isTruncation) && hasOp(uses, model.Mul, model.Quo)
}

// intended returns the exact value that a constant expression spells, or nil.
// go/types records it already rounded to the parameter's type.
func intended(info *types.Info, e ast.Expr) *big.Rat {
	value := unrounded(info, e)
	if value == nil || value.Kind() == constant.Unknown {
		return nil
	}
	exact, _ := new(big.Rat).SetString(constant.ToFloat(value).ExactString())
	return exact
}

func unrounded(info *types.Info, e ast.Expr) constant.Value {
	recorded := info.Types[e].Value
	if recorded == nil {
		return nil
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.BasicLit:
		return constant.MakeFromLiteral(e.Value, e.Kind, 0)
	case *ast.UnaryExpr:
		if e.Op == token.SUB {
			return constant.UnaryOp(e.Op, unrounded(info, e.X), 0)
		}
	case *ast.BinaryExpr:
		x, y, op := unrounded(info, e.X), unrounded(info, e.Y), e.Op
		if op == token.SHL || op == token.SHR {
			by, _ := constant.Uint64Val(constant.ToInt(y))
			return constant.Shift(constant.ToInt(x), op, uint(by))
		}
		if (op == token.QUO || op == token.REM) && y.Kind() != constant.Unknown && constant.Sign(y) == 0 {
			return constant.MakeUnknown()
		}
		if op == token.QUO && x.Kind() == constant.Int && y.Kind() == constant.Int && constant.ToInt(recorded).Kind() == constant.Int {
			op = token.QUO_ASSIGN
		}
		return constant.BinaryOp(x, op, y)
	case *ast.CallExpr:
		if info.Types[e.Fun].IsType() && syntax.Kind(info.TypeOf(e)) == types.Float64 {
			return unrounded(info, e.Args[0])
		}
	default:
		named, ok := info.Uses[syntax.Name(e)].(*types.Const)
		if !ok || named.Pkg() != nil && named.Pkg().Path() == "math" && named.Val().Kind() == constant.Float {
			return constant.MakeUnknown()
		}
		// A typed constant is rounded where it is declared, and its shortest digits are the best guess.
		if value, _ := constant.Float64Val(named.Val()); syntax.Kind(named.Type()) == types.Float64 && constant.ToInt(named.Val()).Kind() != constant.Int {
			return constant.MakeFromLiteral(strconv.FormatFloat(value, 'g', -1, 64), token.FLOAT, 0)
		}
		return named.Val()
	}
	return recorded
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
	text := value.FloatString(decimals)
	if digits := strings.TrimRight(text, "0"); decimals == 0 && len(text)-len(digits) > 6 {
		return digits + "e" + strconv.Itoa(len(text)-len(digits))
	}
	return text
}

func spell(value *big.Rat) string {
	const most = 32
	decimals, _ := value.FloatPrec()
	if text := value.FloatString(decimals); len(text) <= most {
		return text
	}
	return "about " + new(big.Float).SetPrec(1024).SetRat(value).Text('g', most-8)
}

var ratFromText = fix.Helper{Name: "ratFromText", Code: `
// NAME reads a constant exactly.
func NAME(numeral string) *@big.Rat {
	r, _ := new(@big.Rat).SetString(numeral)
	return r
}`}

// fromText returns the helper that reads a numeral. No binary precision holds 0.009, so a
// result that is truncated must err away from zero, or 9000 would come out as 8999.
func fromText(truncated, divisor bool) fix.Helper {
	if !truncated {
		return exact.FloatFromText("floatFromText")
	}
	name, mode := "factorFromText", "AwayFromZero"
	if divisor {
		name, mode = "divisorFromText", "ToZero"
	}
	return fix.Helper{Name: name, Code: `
// NAME reads a decimal numeral at 512 bits. It rounds so that a
// result that should be whole is not truncated to the integer below.
func NAME(numeral string) *@big.Float {
	n := new(@big.Float).SetPrec(512).SetMode(@big.` + mode + `)
	n.SetString(numeral)
	return n.SetMode(@big.ToNearestEven)
}`}
}
