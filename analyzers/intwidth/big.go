package intwidth

// A big number is made a machine integer with no check:
//
//	return n.Uint64(), nil  ->  if !n.IsUint64() { return 0, fmt.Errorf(...) }
//	                            return n.Uint64(), nil

import (
	"go/types"
	"maps"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var bigKind = &evidence.Kind{Name: "big", Signals: []*evidence.Signal{evidence.OwnText, evidence.Measure, evidence.Validated, evidence.Amount}}

func bigNumbers(p *report.Pass, sources []candidates.Source) {
	readBy := map[ssa.Instruction]*flow.Call{}
	// Int64 is everywhere, so only the functions that a number from outside can reach are built.
	reached := p.Naming(func(fn *types.Func) bool {
		return isGetter(p, fn) || computesBig(p, fn) || p.Row(fn).Has(model.DecodesText) || p.Row(fn).Has(model.Computes) && (p.Row(fn).Op == model.Mul || p.Row(fn).Op == model.Pow10)
	})
	for _, wide := range sources {
		for _, use := range wide.Uses.With(flow.MadeInteger) {
			reached[p.DeclOf(use.Instr.Parent())], readBy[use.Instr] = true, wide.Call
		}
	}
	cuts := func(fn *types.Func) bool { return p.Row(fn).Has(model.ToInt) && fn.Pkg() != p.Types }
	decls := p.Naming(cuts)
	maps.DeleteFunc(decls, func(decl *syntax.Decl, _ bool) bool {
		isCalledFromOutside := decl.Func != nil && p.IsPublic(decl.Func) && !syntax.UsesCgo(decl.File)
		return !reached[decl] && !isCalledFromOutside && !p.Audits
	})
	for call := range p.CallsAmong(decls, cuts) {
		if p.Syntax(call) != nil && call.Result(0) != nil {
			considerBig(p, call, readBy[call.Instr])
		}
	}
}

func considerBig(p *report.Pass, call, source *flow.Call) {
	expr, args := p.Operands(call)
	result := call.Result(0)
	cut := p.Paths.Making(call.Instr, nil)
	if len(cut.Args) == 0 {
		return
	}
	fromOutside := p.Bounds.Wide(call.Args[0], call.Instr)
	if !fromOutside.IsEmpty() {
		cut.Args[0] = cut.Args[0].Within(fromOutside)
	}
	c := report.Candidate{Kind: bigKind, What: syntax.Quote(expr) + " cuts a big number with no check", Checked: checkedAfter(p, call)}
	c.Loss = evidence.Loss{Node: expr, Step: call.Instr, Number: call.Args[0], Source: source, Term: cut}
	if !p.Bounds.Trusted(call.Args[0], call.Instr).Within(p.Bounds.OfType(result.Type())) {
		c.Witness = cut.Witness(evaluate.Search{Suspect: cut})
	}
	if made, _ := p.CallOf(call.Args[0]); c.Witness != nil && made != nil && made.Has(model.Computes) && cut.Args[0].Unguarded().Op == evaluate.Input {
		c.Witness.Text = ofResult + c.Witness.Text
	}
	isRead := func(step *evaluate.Term) bool {
		return p.Paths.Call(step) != nil && p.Paths.Call(step).Has(model.Tokens)
	}
	if c.Witness != nil && (!fromOutside.IsEmpty() || c.Witness.Everyday || cut.Find(isRead) != nil || isFromGetter(p, call.Args[0]) || isProduct(cut.Args[0]) || isFromCaller(p, call.Args[0])) {
		c.Uses = keptUses(p, result)
	}
	c.Fixes = report.One(func() *fix.Fix {
		if args == nil {
			return nil
		}
		f := p.Edit.New("Check that the number fits", call.Func.Pkg())
		to := types.TypeString(syntax.Deref(result.Type()), (*types.Package).Name)
		f.Guard(fix.Refusal{Operand: args[0], Name: "number", Lost: call.Lost, Message: "%v does not fit " + to})
		judgeRefusal(f, c.Loss)
		doubtUnusedResult(p, f, result, call.Instr)
		mayBeNegative := !p.Bounds.Trusted(call.Args[0], call.Instr).Within(interval.Natural)
		if syntax.Is(result.Type(), types.IsUnsigned) && mayBeNegative && asksSign(p, call.Args[0], call.Instr) {
			f.Doubt("a negative number is refused, whose sign the code may keep apart")
		}
		return f
	})
	p.Consider(c)
}

// isProduct reports whether a number is the product of two that the code does not fix, as a fee is of a price and a quantity.
func isProduct(number *evaluate.Term) bool {
	number = number.Unguarded()
	return number.Op == evaluate.Mul && number.Args[0].Constant() == nil && number.Args[1].Constant() == nil
}

// computesBig reports whether a function of this package gives a big number.
func computesBig(p *report.Pass, fn *types.Func) bool {
	return p.Declaring(fn) != nil && fn.Signature().Results().Len() > 0 && isBig(fn.Signature().Results().At(0))
}

func isBig(v *types.Var) bool {
	number, is := model.NumberOf(v.Type())
	return is && !number.Binary
}

// isGetter reports whether a function of another package, or of an interface, gives a big number that it does not compute from one.
func isGetter(p *report.Pass, fn *types.Func) bool {
	sig := fn.Signature()
	if sig.Results().Len() == 0 || !isBig(sig.Results().At(0)) || *p.Row(fn) != (model.Row{}) || p.Declaring(fn) != nil {
		return false
	}
	isOfLibrary := model.Of(fn.Pkg()) != nil && model.Named(sig.Results().At(0).Type()).Obj().Pkg() == fn.Pkg()
	return !isOfLibrary && (sig.Recv() != nil || sig.Results().Len() > 1) && !slices.ContainsFunc(slices.Collect(sig.Params().Variables()), isBig)
}

// isFromGetter reports whether a number is what such a function gives, as it is or in another unit.
func isFromGetter(p *report.Pass, number ssa.Value) bool {
	scales := func(call *flow.Call) bool {
		return call.Op == model.Quo || call.Op == model.Mul || call.Op == model.Same
	}
	for queue, left := []ssa.Value{number}, 4; len(queue) > 0 && left > 0; queue, left = queue[1:], left-1 {
		if call, _ := p.CallOf(queue[0]); call != nil && scales(call) {
			queue = append(queue, call.Operand())
			continue
		}
		for _, origin := range p.Origins(queue[0], flow.Back{Local: true, Stop: flow.IsField}) {
			if call, _ := p.CallOf(origin); call != nil && call.Func != nil && isGetter(p, call.Func) {
				return true
			}
		}
	}
	return false
}

// isFromCaller reports whether a number is a parameter of an exported function, or is taken from one by fields, getters and arithmetic.
func isFromCaller(p *report.Pass, number ssa.Value) bool {
	const farthest = 4
	for range farthest {
		call, _ := p.CallOf(number)
		switch part := p.Same(number).(type) {
		case *ssa.Parameter:
			fn := p.DeclOf(part.Parent()).Func
			return fn != nil && p.IsPublic(fn) && part.Parent().Parent() == nil
		case *ssa.Alloc:
			stores := flow.StoresAt(part)
			if call != nil && call.InPlace && len(call.Args) > 1 {
				number = call.Args[1]
			} else if len(stores) == 1 {
				number = stores[0].Val
			} else {
				return false
			}
		case *ssa.UnOp, *ssa.Field, *ssa.FieldAddr:
			number = *part.(ssa.Instruction).Operands(nil)[0]
		default:
			if call == nil || call.Func == nil || len(call.Args) != 1 && !call.Has(model.Computes|model.Keeps) {
				return false
			}
			number = call.Args[0]
		}
	}
	return false
}

// checkedAfter says how the code finds out only afterwards whether the number fits, if it does.
func checkedAfter(p *report.Pass, cut *flow.Call) string {
	if cut.Result(1) != nil {
		return "the code reads whether the integer is exact"
	}
	if shift, _ := p.CallOf(cut.Args[0]); shift != nil && shift.Op == model.Rsh && movesWords(shift) || isMasked(p, cut.Result(0)) {
		return "the code wants only some of the bits"
	}
	for _, other := range p.CallsOn(cut.Args[0], cut.Instr.Parent()) {
		if (other.Op == model.IsInt64 || other.Op == model.IsUint64 || other.Op == model.BitLen) && p.Precedes(cut.Instr, other.Instr) {
			return "the code asks afterwards whether the number fits"
		}
		if other.Op == model.Rsh && p.Same(other.Operand()) == p.Same(cut.Args[0]) && movesWords(other) {
			return "the code takes the upper bits too"
		}
	}
	for _, back := range p.CallsOn(cut.Result(0), cut.Instr.Parent()) {
		if back.Op == model.Same && p.Trace(back.Result(0), flow.Query{}).Has(flow.Compared) {
			return "the integer is converted back and compared"
		}
	}
	return ""
}

// movesWords reports whether a big number is shifted by a multiple of 64 bits.
func movesWords(shift *flow.Call) bool {
	by, _ := flow.Int(shift.Args[shift.Arg+1])
	return by > 0 && by%64 == 0
}

// longBytes finds bytes from a caller that are read into an integer of fixed size, which keeps only the last of them.
func longBytes(p *report.Pass) {
	for call := range p.CallsTo(func(fn *types.Func) bool {
		return p.Row(fn).Op == model.Bytes && p.Row(fn).Lost != "" && fn.Pkg() != p.Types
	}) {
		expr, args := p.Operands(call)
		if args == nil || call.Instr.Value() == nil {
			continue
		}
		form := p.Paths.FormOf(call.Args[0].Type())
		longest := p.Bounds.Length(call.Operand(), call.Instr).Meet(interval.Of(0, int64(form.Bits)))
		if longest.IsEmpty() {
			continue
		}
		cut := evaluate.NewInput(evaluate.Form{Kind: evaluate.BigInt}, interval.Unsigned(8*int(longest.Hi.Int64()))).To(form)
		loss := evidence.Loss{Node: expr, Step: call.Instr, Source: call, Term: cut, Witness: cut.Witness(evaluate.Search{})}
		if isFromCaller(p, call.Operand()) {
			loss.Uses = p.Trace(call.Args[0], flow.Query{Filled: true, At: call.Instr, Local: true}).With(flow.Escaped | flow.Computed | flow.Compared | flow.Used)
		}
		p.Consider(report.Candidate{
			Kind: bigKind, Loss: loss, What: syntax.Quote(expr) + " drops the leading bytes of a long number",
			Fixes: report.One(func() *fix.Fix {
				f := p.Edit.New("Check the length first", nil)
				f.Guard(fix.Refusal{Operand: args[call.Arg], Name: "digits", Lost: call.Lost, Message: "%x is too long"})
				f.Doubt("leading zeros past that length are refused")
				return f
			}),
		})
	}
}
