package intwidth

// Most kinds of this pass end in an integer that must fit a type. This file holds what they share.

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/bounds"
	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A cut is a place where an integer must fit a type.
type cut struct {
	pass    *report.Pass
	instr   ssa.Instruction
	value   ssa.Value
	node    *ast.CallExpr
	operand ast.Expr
	to      types.Type
	bounds  interval.Interval // of the value
}

// conversionCut returns nil unless an instruction is an explicit conversion of an integer to another.
func conversionCut(p *report.Pass, instr ssa.Instruction) *cut {
	result, _ := instr.(ssa.Value)
	node := p.ConversionAt(instr)
	if node == nil || bounds.Converted(result) == nil || !syntax.Is(result.Type(), types.IsInteger) {
		return nil
	}
	return &cut{pass: p, instr: instr, value: bounds.Converted(result), node: node, operand: node.Args[0], to: result.Type()}
}

// overflow returns the first path on which an input within bounds does not fit a type, and its witness.
// A type parameter is tried as each type of its set, so that the witness holds for one of them.
func overflow(p *report.Pass, bounds interval.Interval, to types.Type) (path *evaluate.Term, witness *evaluate.Witness) {
	input := evaluate.NewInput(evaluate.Form{Kind: evaluate.BigInt}, bounds)
	set := syntax.TypeSet(to)
	for _, each := range set {
		// As an Exact number the input wraps as a machine integer does, where a big.Int would drop its sign.
		path = input.To(evaluate.Form{}).To(p.Paths.FormOf(each))
		if witness = path.Witness(evaluate.Search{}); witness != nil {
			if len(set) > 1 {
				witness.Text += " in the type " + each.String()
			}
			break
		}
	}
	return path, witness
}

// ofResult opens a witness that is the outcome of arithmetic, and not the number that is read.
const ofResult = "the result "

func (c *cut) loss() evidence.Loss {
	loss := evidence.Loss{Node: c.node, Step: c.instr, Number: c.value}
	if loss.Term, loss.Witness = overflow(c.pass, c.bounds, c.to); loss.Witness != nil {
		loss.Uses = keptUses(c.pass, flow.Part(c.instr.(ssa.Value), 0))
		if _, isComputed := c.value.(*ssa.BinOp); isComputed {
			loss.Witness.Text = ofResult + loss.Witness.Text
		}
	}
	return loss
}

// keptUses lists the uses that do more with a number than show it or put it in order.
func keptUses(p *report.Pass, number ssa.Value) flow.Uses {
	const onward = flow.Converted | flow.Computed
	goesOn := func(use flow.Use) bool { return use.Is(onward) && !use.Remote }
	return p.Trace(number, flow.Query{Local: true, Through: goesOn}).Where(func(use flow.Use) bool {
		switch instr := use.Instr.(type) {
		case *ssa.BinOp:
			// A wrapped number that is tested for equality matches another.
			return (instr.Op == token.EQL || instr.Op == token.NEQ) && flow.Constant(instr.Y) == nil
		case *ssa.Return:
			return !p.Bounds.Fails(instr)
		}
		return !goesOn(use) && use.Is(^flow.Harmless)
	})
}

// judgeRefusal runs a fix that refuses what does not fit the end of a path.
func judgeRefusal(f *fix.Fix, loss evidence.Loss) {
	cut := loss.Term
	f.Judged(evaluate.Judge(cut, cut.Args[0].Refusing(evaluate.InRange, cut.Form).To(cut.Form), loss.Witness))
}

// rangeCheck refuses a value that does not fit, just before it is converted.
func (c *cut) rangeCheck(loss evidence.Loss) *fix.Fix {
	f := c.pass.Edit.New("Check the range first", nil)
	refusal := fix.Refusal{Operand: fix.Expr(c.operand), Name: "n"}
	refusal.Lost, refusal.Message = c.outside(f)
	// Arithmetic goes into a variable, so that it is written and checked once.
	switch ast.Unparen(c.operand).(type) {
	case *ast.BinaryExpr, *ast.UnaryExpr:
		refusal.Via = "$0"
	}
	f.Guard(refusal)
	judgeRefusal(f, loss)
	c.doubtMeantWrap(f, loss.Source)
	doubtLaterTest(c.pass, f, c.value, c.instr)
	return f
}

const testedAfterwards = "a number that the code tests afterwards is refused first"

// doubtLaterTest asks for review where the code compares a number after its refusal, as it does to give -1 a meaning.
func doubtLaterTest(p *report.Pass, f *fix.Fix, number ssa.Value, refused ssa.Instruction) {
	for test := range p.Operations(refused.Parent()) {
		isOfNumber := p.Same(test.X) == p.Same(number) || p.Same(test.Y) == p.Same(number)
		if flow.IsComparison(test.Op) && isOfNumber && p.MayFollow(refused, test) && !p.Precedes(test, refused) {
			f.Doubt(testedAfterwards)
		}
	}
	for _, test := range p.CallsOn(number, refused.Parent()) {
		if test.Has(model.Inspects) && test.Result(0) != nil && syntax.Is(test.Result(0).Type(), types.IsBoolean) && p.Precedes(refused, test.Instr) {
			f.Doubt(testedAfterwards)
		}
	}
}

// doubtMeantWrap asks for review where code also wraps on purpose, and a refused number may have given a right result.
func (c *cut) doubtMeantWrap(f *fix.Fix, source *flow.Call) {
	isInOtherBase := source != nil && source.Has(model.Parses) && source.Radix() != 10 && source.Radix() != 0
	isComputedWith := slices.ContainsFunc(c.resultOperations(), func(op *ssa.BinOp) bool {
		return op.Op == token.ADD || op.Op == token.SUB || op.Op == token.XOR || op.Op == token.REM || op.Op == token.MUL && syntax.Is(c.to, types.IsUnsigned)
	})
	switch {
	case c.onlyChangesSign(), c.isWrittenAsBits(), isInOtherBase && !syntax.Is(c.to, types.IsUnsigned):
		f.Doubt("a number whose bits are meant to be read with the other sign is refused")
	case isComputedWith:
		f.Doubt("a number that is meant to wrap in the arithmetic is refused")
	case c.hasWideAlternative():
		f.Doubt("a number is refused that the code would keep in its wider type")
	}
	doubtUnusedResult(c.pass, f, flow.Part(c.instr.(ssa.Value), 0), c.instr)
}

// doubtUnusedResult asks for review where a function can succeed without using what a cut gives.
func doubtUnusedResult(p *report.Pass, f *fix.Fix, result ssa.Value, cut ssa.Instruction) {
	for _, ret := range p.Returns(cut.Parent()) {
		isUsed := slices.ContainsFunc(p.Users(result), func(user ssa.Instruction) bool { return user == ret || p.MayFollow(user, ret) })
		if !isUsed && p.MayFollow(cut, ret) && !p.Bounds.Fails(ret) {
			f.Doubt("a number is refused also where the code does not use it")
		}
	}
}

// hasWideAlternative reports whether the result, and later the number itself, are handed on in an any.
func (c *cut) hasWideAlternative() bool {
	isBoxed := func(v ssa.Value) bool {
		return slices.ContainsFunc(c.pass.Users(v), func(user ssa.Instruction) bool {
			boxed, ok := user.(*ssa.MakeInterface)
			return ok && c.pass.Trace(boxed, flow.Query{Local: true}).Has(flow.Escaped) && c.pass.MayFollow(c.instr, boxed)
		})
	}
	return isBoxed(c.instr.(ssa.Value)) && isBoxed(c.value)
}

// outside is the condition that $0 does not fit, on the sides where it may not, and the message for it.
func (c *cut) outside(f *fix.Fix) (condition, message string) {
	from, kind := f.Info.TypeOf(c.operand), syntax.Kind(c.to)
	if syntax.Kind(from) == types.Invalid || !hasLimits(f, kind, c.node.Pos()) {
		to := f.Text(c.node.Fun)
		return f.TypeName(c.node.Pos(), from) + "(" + to + "($0)) != $0 || (" + to + "($0) < 0) != ($0 < 0)", "%d is out of range"
	}
	name, limits := types.Typ[kind].Name(), c.pass.Bounds.OfType(c.to)
	limit := limitName(kind)
	var tests []string
	switch {
	case c.bounds.Lo.Cmp(limits.Lo) >= 0:
	case limits.Lo.Sign() == 0:
		tests = append(tests, "$0 < 0")
	default:
		tests = append(tests, "$0 < @math.Min"+limit)
	}
	if c.bounds.Hi.Cmp(limits.Hi) > 0 {
		// The comparison must compile where int has 32 bits.
		operand := "$0"
		if !syntax.Is64(from) && !limits.Within(interval.Signed(32)) && kind != types.Int || syntax.Kind(from) == types.Int64 && limit == "Uint" {
			operand = "uint64($0)"
		}
		tests = append(tests, operand+" > @math.Max"+limit)
	}
	return strings.Join(tests, " || "), "%d does not fit " + name
}

// hasLimits reports whether package math has constants for the limits of an integer type.
func hasLimits(f *fix.Fix, kind types.BasicKind, pos token.Pos) bool {
	isPlatformSized := kind == types.Int || kind == types.Uint || kind == types.Uintptr
	return kind != types.Invalid && (!isPlatformSized || f.Allows(pos, "go1.17"))
}

// limitName is what follows Min and Max in the names of those constants.
func limitName(kind types.BasicKind) string {
	name := types.Typ[kind].Name()
	return strings.ToUpper(name[:1]) + strings.TrimSuffix(name[1:], "ptr")
}
