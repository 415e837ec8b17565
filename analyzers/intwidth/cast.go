package intwidth

// A library function gives a setting, or any loose value, in a narrow type, and wraps what does not fit:
//
//	port := viper.GetUint16("port")  ->  if n := viper.GetInt64("port"); n > math.MaxUint16 { return ... }
//	                                     port := viper.GetUint16("port")

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var castKind = &evidence.Kind{Name: "cast", Standing: evidence.StrictOnly, Signals: []*evidence.Signal{evidence.OwnText}}

func casts(p *report.Pass) {
	for call := range p.Calls(model.Casts) {
		expr, args := p.Operands(call)
		if expr == nil || call.Result(0) == nil {
			continue
		}
		to := call.Func.Signature().Results().At(0).Type()
		given := interval.Int64
		if number := p.Same(call.Operand()); syntax.Is(number.Type(), types.IsInteger) {
			given = given.Meet(p.Bounds.Trusted(number, call.Instr))
		}
		// These functions refuse a negative number for an unsigned type.
		if syntax.Is(to, types.IsUnsigned) {
			given = given.Meet(interval.Natural)
		}
		c := report.Candidate{Kind: castKind, What: syntax.Quote(expr) + " wraps a number that does not fit"}
		c.Loss = evidence.Loss{Node: expr, Step: call.Instr, Source: call, Uses: keptUses(p, call.Result(0))}
		if c.Term, c.Witness = overflow(p, given, to); isReadWide(p, call) {
			c.Checked = "the code has read the value in a wider type first"
		}
		c.Fixes = report.One(func() *fix.Fix {
			if args == nil {
				return nil
			}
			f := checkCast(p, call, expr, args)
			judgeRefusal(f, c.Loss)
			return f
		})
		p.Consider(c)
	}
}

// isReadWide reports whether the same value has been asked for as an int64, for more than its sign.
func isReadWide(p *report.Pass, cast *flow.Call) bool {
	for _, other := range p.CallsIn(cast.Instr.Parent()) {
		if other.Func == nil || other.Func.Pkg() != cast.Func.Pkg() || other.Func.Name() != cast.Wider || !p.MayFollow(other.Instr, cast.Instr) {
			continue
		}
		isSignTest := func(user ssa.Instruction) bool {
			test, ok := user.(*ssa.BinOp)
			return ok && isSmall(test.Y) && (test.Op == token.LSS || test.Op == token.LEQ)
		}
		if wide := other.Result(0); wide != nil && len(p.Users(wide)) == 1 && isSignTest(p.Users(wide)[0]) {
			continue
		}
		mine, theirs := cast.Operand(), other.Args[len(other.Args)-1]
		key, isKey := flow.Text(mine)
		otherKey, _ := flow.Text(theirs)
		if p.Same(mine) == p.Same(theirs) || isKey && key == otherKey || other.Instr.Parent() != cast.Instr.Parent() {
			return true
		}
	}
	return false
}

func checkCast(p *report.Pass, cast *flow.Call, expr *ast.CallExpr, args []fix.Operand) *fix.Fix {
	f := p.Edit.New("Check the range first", cast.Func.Pkg())
	name := cast.Func.Signature().Results().At(0).Type().String()
	limit := strings.ToUpper(name[:1]) + name[1:]
	lost := "#n > @math.Max" + limit
	if name[0] != 'u' {
		lost = "#n < @math.Min" + limit + " || " + lost
	}
	refusal := fix.Refusal{Operand: args[cast.Arg], Name: "value", Lost: "#n := @lib." + cast.Wider + "($0); " + lost, Message: "%v does not fit " + name}
	if cast.Arg > 0 {
		settings := args[0]
		if !f.IsStable(settings.Expr) && f.CanHoist(settings.Expr) {
			settings = f.Hoist(settings, "settings")
			f.Substitute(args[0].Expr, settings.Text)
		}
		refusal.Lost, refusal.More = "#n := $1."+cast.Wider+"($0); "+lost, []fix.Operand{settings}
	}
	if cast.Has(model.GivenText) {
		refusal.Message = "the setting %s does not fit " + name
	}
	f.Guard(refusal)
	return f
}
