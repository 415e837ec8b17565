package intwidth

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/bounds"
	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

func bits(p *report.Pass, t types.Type) int { return 8 * int(p.Sizes.Sizeof(syntax.Underlying(t))) }

// isDeliberate reports whether the code wants only some of the bits, or has tested them.
func isDeliberate(p *report.Pass, wide candidates.Source, c cut) bool {
	if model.Is(c.to, "time", "Duration") || model.Is(c.to, "io/fs", "FileMode") || c.to.String() == "rune" {
		return true
	}
	if isWaived(p, c.node) || isValidated(p, wide, c) || isViewOfField(p, c) || isExitStatus(p, c) || hasFewDigits(p, wide, c) {
		return true
	}
	if op, ok := c.Value.(*ssa.BinOp); ok {
		// Adding the size of the type is how code wraps a negative number by hand.
		inner, _ := op.X.(*ssa.BinOp)
		if op.Op == token.SHR || addsModulus(op) || inner != nil && addsModulus(inner) {
			return true
		}
	}
	if base := wide.Call.Radix(); base != 10 {
		// Text that may be hexadecimal, octal or binary spells bits, whose sign is a matter of reading.
		if p.Ranges.Wide(c.Value, c.Instr).Within(interval.Unsigned(bits(p, c.to))) {
			return true
		}
		// An escape sequence has as many digits as its scanner lets it have.
		if (base == 8 || base == 16) && syntax.Kind(c.to) == types.Uint8 && isWritten(p, c) {
			return true
		}
	}
	var usesBits func(v ssa.Value, depth int) bool
	usesBits = func(v ssa.Value, depth int) bool {
		return slices.ContainsFunc(p.Users(v), func(user ssa.Instruction) bool {
			switch user := user.(type) {
			case *ssa.BinOp:
				return user.Op == token.SHR && user.X == v || (user.Op == token.AND || user.Op == token.AND_NOT) && p.Precedes(user, c.Instr) && p.IsTestedForZero(user)
			case *ssa.Convert, *ssa.UnOp:
				return depth > 0 && user != c.Instr && usesBits(user.(ssa.Value), depth-1)
			}
			return false
		})
	}
	return usesBits(c.Value, 2)
}

// isViewOfField reports whether a method such as Int16 gives its receiver's number in the type that the caller has chosen.
func isViewOfField(p *report.Pass, c cut) bool {
	fn := c.Instr.Parent()
	return flow.IsField(c.Value) && fn.Signature.Params().Len() == 0 && fn.Signature.Results().Len() == 1 &&
		strings.EqualFold(fn.Name(), c.to.String())
}

var exits = syntax.NewVocabulary("exit")

// isExitStatus reports whether a byte is kept as the status of a process, which is defined modulo 256.
func isExitStatus(p *report.Pass, c cut) bool {
	parent, _ := p.Context(c.node)
	assign, ok := parent.(*ast.AssignStmt)
	return ok && syntax.Kind(c.to) == types.Uint8 && exits.In(types.ExprString(assign.Lhs[0]))
}

// hasFewDigits reports whether the text is found to be short after it has been parsed.
func hasFewDigits(p *report.Pass, wide candidates.Source, c cut) bool {
	return wide.Call.Has(model.Parses) && c.Value == wide.Value && wide.Call.Instr.Parent() == c.Instr.Parent() &&
		p.Ranges.ByDigits(wide.Call, c.Instr).Within(p.Ranges.OfType(c.to))
}

// isWritten reports whether a byte is only added to some text.
func isWritten(p *report.Pass, c cut) bool {
	parent, _ := p.Context(c.node)
	if list, ok := parent.(*ast.CompositeLit); ok {
		_, isSlice := p.Info.TypeOf(list).Underlying().(*types.Slice)
		return isSlice
	}
	if assign, ok := parent.(*ast.AssignStmt); ok {
		element, _ := assign.Lhs[0].(*ast.IndexExpr)
		return element != nil && types.Identical(p.Info.TypeOf(element.X), types.NewSlice(types.Typ[types.Byte]))
	}
	call, ok := parent.(*ast.CallExpr)
	return ok && syntax.Name(call.Fun) != nil && writers.In(syntax.Name(call.Fun).Name)
}

var writers = syntax.NewVocabulary("write append")

func addsModulus(op *ssa.BinOp) bool {
	return op.Op == token.ADD && slices.ContainsFunc([]ssa.Value{op.X, op.Y}, func(v ssa.Value) bool {
		n, _ := flow.Int(v)
		return n >= 1<<8-1 && (n&(n+1) == 0 || n&(n-1) == 0)
	})
}

// isKeeping reports whether a use does more with a number than show it or put it in order. A wrapped number that is tested for equality matches another.
func isKeeping(use flow.Use) bool {
	if compare, ok := use.Instr.(*ssa.BinOp); ok && use.Fate == flow.Compared {
		return (compare.Op == token.EQL || compare.Op == token.NEQ) && flow.Constant(compare.Y) == nil
	}
	return use.Fate&^(flow.Logged|flow.Approximated) != 0
}

// isSeenAfter reports whether the code looks for the loss once it has converted, or has no use for the result.
func isSeenAfter(p *report.Pass, c cut) bool {
	if slices.ContainsFunc(p.Users(c.Value), func(user ssa.Instruction) bool {
		op, ok := user.(*ssa.BinOp)
		return ok && flow.IsComparison(op.Op) && op.Op != token.EQL && op.Op != token.NEQ && p.Precedes(c.Instr, op)
	}) {
		return true
	}
	result, ok := c.Instr.(ssa.Value)
	if !ok || c.Call != nil {
		return false
	}
	if users := p.Users(result); len(users) == 1 {
		if store, ok := users[0].(*ssa.Store); ok && p.Cell(store.Addr) == nil {
			return false
		}
	}
	keepsBits := bits(p, c.to) >= bits(p, c.Value.Type())
	uses := p.Trace(result, flow.Query{Local: true})
	if len(uses) > 0 && !slices.ContainsFunc(uses, func(use flow.Use) bool {
		ret, _ := use.Instr.(*ssa.Return)
		return isKeeping(use) && (use.Fate != flow.Compared || !keepsBits) && (ret == nil || !p.Ranges.Fails(ret))
	}) {
		return true
	}
	return slices.ContainsFunc(p.Users(result), func(user ssa.Instruction) bool {
		if op, ok := user.(*ssa.BinOp); ok {
			// A mask keeps the bits that are wanted, and a test of the sign sees a wrap of the same width.
			zero, known := flow.Int(op.Y)
			return op.Op == token.AND || op.Op == token.SHL || op.Op == token.OR ||
				keepsBits && known && zero == 0 && (op.Op == token.LSS || op.Op == token.GEQ)
		}
		return false
	}) || isConvertedBack(p, c.Value, result)
}

// isConvertedBack reports whether the result of a conversion is converted again, to be compared with what it was.
func isConvertedBack(p *report.Pass, operand, result ssa.Value) bool {
	return slices.ContainsFunc(p.Users(result), func(user ssa.Instruction) bool {
		back, _ := user.(ssa.Value)
		return bounds.Converted(back) != nil && slices.ContainsFunc(p.Users(back), func(user ssa.Instruction) bool {
			compare, ok := user.(*ssa.BinOp)
			return ok && (p.Same(compare.X) == p.Same(operand) || p.Same(compare.Y) == p.Same(operand))
		})
	})
}

// isValidated reports whether a validator has been asked about the text, or about the number if its code is out of sight.
func isValidated(p *report.Pass, wide candidates.Source, c cut) bool {
	validates := func(call *flow.Call) bool {
		return call.Func != nil && call.Role == 0 && validators.In(call.Func.Name()) && p.Precedes(call.Instr, c.Instr) && call.Instr.Block() != c.Instr.Block()
	}
	validated := slices.ContainsFunc(p.CallsOn(c.Value, c.Instr.Parent()), func(call *flow.Call) bool {
		callees, _ := p.Callees(call)
		return validates(call) && len(callees) == 0 && p.CallSummary(call).Params == nil
	})
	if wide.Call.Has(model.Parses) && wide.Call.Instr.Parent() == c.Instr.Parent() {
		p.Origins(wide.Call.Operand(), flow.Back{Local: true, Whole: true, Stop: func(text ssa.Value) bool {
			validated = validated || slices.ContainsFunc(p.CallsOn(text, c.Instr.Parent()), validates)
			return validated
		}})
	}
	return validated
}

var validators = syntax.NewVocabulary("valid validate check verify")
