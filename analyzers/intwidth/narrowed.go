package intwidth

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/bounds"
	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A cut is a place where an integer must fit a type.
type cut struct {
	flow.Use
	node    *ast.CallExpr
	operand ast.Expr
	to      types.Type
}

// narrowed finds a wide integer that is converted to a type that cannot hold it.
func narrowed(p *report.Pass, sources []candidates.Source) {
	for _, wide := range sources {
		for _, use := range wide.Uses {
			c, ok := cutOf(p, use)
			if !ok || p.Reported(c.node) {
				continue
			}
			bounds, limits := p.Ranges.Wide(use.Value, use.Instr), p.Ranges.OfType(c.to)
			if kind := syntax.Kind(c.to); bounds.Within(limits) {
				if (kind == types.Int || kind == types.Uint) && !bounds.Within(interval.Signed(32)) {
					p.Report(report.Finding{Node: c.node, Dormant: true})
				}
				continue
			}
			if isDeliberate(p, wide, c) || isSeenAfter(p, c) || onlyChangesSign(bounds, limits) && !isSignLikely(p, wide, c) {
				continue
			}
			f := fewerBits(p, wide, c)
			if f == nil {
				f = p.Edit.New("Check the range first", nil)
				f.Guard(c.refusal(f, bounds, limits))
			}
			f.Review = f.Review || keepsEveryBit(p, wide, c) || bounds.Lo.Sign() < 0 && (isPacked(p, c) || isBitPattern(p, c))
			before, after := bounds.Overflow(limits)
			p.Found(c.node, "narrowed", fmt.Sprintf("%s cuts a number from %s with no check: %v becomes %v",
				syntax.Quote(c.node), wide.Call.Func.Name(), before, after), readAt(wide.Call), f)
		}
	}
}

func readAt(call *flow.Call) report.Related {
	return report.Related{Pos: call.Instr.Pos(), Message: "the number is read here"}
}

func cutOf(p *report.Pass, use flow.Use) (cut, bool) {
	if use.Fate == flow.Converted {
		to := use.Instr.(ssa.Value).Type()
		if node := p.ConversionAt(use.Instr); node != nil && syntax.Is(to, types.IsInteger) {
			return cut{use, node, node.Args[0], to}, true
		}
	} else if use.Call != nil && p.CallSummary(use.Call).Param(use.Index).Cut != nil {
		if node, args := p.Operands(use.Call); args != nil {
			return cut{use, node, args[use.Index].Expr, syntax.Deref(use.Call.Func.Signature().Results().At(0).Type())}, true
		}
	}
	return cut{}, false
}

func (c cut) refusal(f *fix.Fix, bounds, limits interval.Interval) fix.Refusal {
	from := f.Info.TypeOf(c.operand)
	// Arithmetic goes into a variable, so that it is written and checked once.
	via := ""
	switch ast.Unparen(c.operand).(type) {
	case *ast.BinaryExpr, *ast.UnaryExpr:
		via = "$0"
	}
	if syntax.Kind(c.to) != types.Invalid {
		return fix.Refusal{
			Operand: fix.Expr(c.operand), Name: "n", Via: via, Lost: outside(from, c.to, bounds, limits),
			Message: "%d does not fit " + types.Typ[syntax.Kind(c.to)].Name(),
		}
	}
	// The limits of a type parameter are not constants.
	to := f.Text(c.node.Fun)
	return fix.Refusal{
		Operand: fix.Expr(c.operand), Name: "n", Via: via, Message: "%d is out of range",
		Lost: f.TypeName(c.node.Pos(), from) + "(" + to + "($0)) != $0 || (" + to + "($0) < 0) != ($0 < 0)",
	}
}

// outside is the condition that $0 does not fit, on the sides where it may not.
func outside(from, to types.Type, bounds, limits interval.Interval) string {
	name := types.Typ[syntax.Kind(to)].Name()
	limit := strings.ToUpper(name[:1]) + strings.TrimSuffix(name[1:], "ptr")
	// The comparison must compile where int has 32 bits.
	operand := "$0"
	if !syntax.Is64(from) && !limits.Within(interval.Signed(32)) && syntax.Kind(to) != types.Int {
		operand = "uint64($0)"
	}
	var tests []string
	if bounds.Lo.Cmp(limits.Lo) < 0 {
		if limits.Lo.Sign() == 0 {
			tests = append(tests, "$0 < 0")
		} else {
			tests = append(tests, "$0 < @math.Min"+limit)
		}
	}
	if bounds.Hi.Cmp(limits.Hi) > 0 {
		if syntax.Kind(from) == types.Int64 && limit == "Uint" {
			operand = "uint64($0)"
		}
		tests = append(tests, operand+" > @math.Max"+limit)
	}
	return strings.Join(tests, " || ")
}

// fewerBits makes the parser refuse what does not fit, if its error is looked at and its result has no other use.
func fewerBits(p *report.Pass, wide candidates.Source, c cut) *fix.Fix {
	parse := wide.Call
	expr, args := p.Operands(parse)
	if args == nil || !parse.Has(model.Parses) || parse.Func.Signature().Recv() != nil || c.Value != wide.Value || c.Call != nil ||
		syntax.Kind(c.to) == types.Invalid || !followsSuccess(p, parse, c) && !isReturnedWith(p, c, parse.Result(1)) {
		return nil
	}
	for _, user := range p.Users(wide.Value) {
		v, _ := user.(ssa.Value)
		compare, _ := user.(*ssa.BinOp)
		_, printed := user.(*ssa.MakeInterface)
		converts := v != nil && bounds.Converted(v) != nil && types.Identical(v.Type().Underlying(), c.to.Underlying())
		logged := printed && p.Trace(v, flow.Query{}).Fate()&^flow.Logged == 0
		if !converts && !logged && (compare == nil || !flow.IsComparison(compare.Op) || !isSmall(compare.X) && !isSmall(compare.Y)) {
			return nil
		}
	}

	from, to := syntax.Is(wide.Value.Type(), types.IsUnsigned), syntax.Is(c.to, types.IsUnsigned)
	size := strconv.Itoa(bits(p, c.to))
	if from && !to {
		size = strconv.Itoa(bits(p, c.to) - 1)
	}
	if kind := syntax.Kind(c.to); kind == types.Int || kind == types.Uint || kind == types.Uintptr {
		size = map[bool]string{false: "@strconv.IntSize", true: "@strconv.IntSize-1"}[from && !to]
	}
	f := p.Edit.New("Parse only as many bits as fit", nil)
	f.Shown = true
	switch binding := p.Edit.Binding(expr); {
	case parse.Bits > 0 && (from || !to) && p.Info.Types[args[parse.Bits].Expr].Value != nil:
		f.Rewrite(args[parse.Bits].Expr, size, nil)
	case binding == nil || to && f.CanReturnError(c.node, c.operand) || parse.Bits > 0 && p.Info.Types[args[parse.Bits].Expr].Value == nil:
		return nil
	case to:
		// ParseUint refuses a plus sign, which the signed parsers take.
		f.Review = true
		f.Rewrite(expr, "@strconv.ParseUint($0, "+base(parse)+", "+size+")", fix.Args(args...))
	default:
		f.Rewrite(expr, "@strconv.ParseInt($0, 10, "+size+")", fix.Args(args...))
	}
	return f
}

// followsSuccess reports whether the conversion runs just when the parse succeeds, unless something else fails.
func followsSuccess(p *report.Pass, parse *flow.Call, c cut) bool {
	checked := false
	for block := c.Instr.Block(); block != parse.Instr.Block(); block = block.Idom() {
		if block.Idom() == nil {
			return false
		}
		entries := p.Entries(block)
		if len(entries) != 1 || entries[0].Cond.Value == nil {
			continue
		}
		from := entries[0].From
		other := from.Succs[1-slices.Index(from.Succs, block)]
		x, _, equal, _ := flow.Equality(entries[0].Cond)
		ret, _ := other.Instrs[len(other.Instrs)-1].(*ssa.Return)
		switch {
		case equal && x == parse.Result(1):
			checked = true
		case ret != nil && p.Ranges.Fails(ret):
		default:
			return false
		}
	}
	return checked
}

func base(parse *flow.Call) string {
	if parse.Base > 0 {
		return "$" + strconv.Itoa(parse.Base)
	}
	return "10"
}

// isSmall reports whether v is a constant that every integer type holds.
func isSmall(v ssa.Value) bool {
	n, constant := flow.Int(v)
	return constant && n >= 0 && n < 128
}

// isReturnedWith reports whether the converted value is only returned, together with the parser's error.
func isReturnedWith(p *report.Pass, c cut, failure ssa.Value) bool {
	return !slices.ContainsFunc(p.Users(c.Instr.(ssa.Value)), func(user ssa.Instruction) bool {
		ret, ok := user.(*ssa.Return)
		return !ok || !slices.Contains(ret.Results, failure)
	})
}
