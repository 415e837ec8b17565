package intwidth

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/api"
	"github.com/precisionvet/precisionvet/internal/flow"
	"github.com/precisionvet/precisionvet/internal/interval"
	"github.com/precisionvet/precisionvet/internal/ranges"
	"github.com/precisionvet/precisionvet/internal/rule"
	"github.com/precisionvet/precisionvet/internal/source"
	"github.com/precisionvet/precisionvet/internal/syntax"
)

func bits(p *rule.Pass, t types.Type) int { return 8 * int(p.Sizes.Sizeof(syntax.Underlying(t))) }

// isDeliberate reports whether the code wants only some of the bits, or has tested them.
func isDeliberate(p *rule.Pass, wide source.Source, c cut) bool {
	if api.Is(c.to, "time", "Duration") || isWaived(p, c.node) {
		return true
	}
	if parse := wide.Call; parse.Bits > 0 && syntax.Kind(c.to) == types.Uint8 {
		// A number parsed as an int8 is being written as a byte, which keeps every bit.
		if size, _ := flow.Int(parse.Args[parse.Bits]); size == 8 && c.Value == wide.Value && isByteOfSlice(p, c.node) {
			return true
		}
	}
	if op, ok := c.Value.(*ssa.BinOp); ok {
		// Adding the size of the type is how code wraps a negative number by hand.
		inner, _ := op.X.(*ssa.BinOp)
		if op.Op == token.SHR || addsModulus(op) || inner != nil && addsModulus(inner) {
			return true
		}
	}
	if parse := wide.Call; parse.Base > 0 {
		// Text that may be hexadecimal, octal or binary spells bits, whose sign is a matter of reading.
		base, _ := flow.Int(parse.Args[parse.Base])
		if base != 10 && p.Ranges.Wide(c.Value, c.Instr).Within(interval.Unsigned(bits(p, c.to))) {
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

var gosecWaiver = regexp.MustCompile(`(#nosec|gosec:disable)\b.*\bG(115|109)\b`)

// isWaived reports whether a comment on the conversion's line tells gosec that the narrowing has been reviewed.
func isWaived(p *rule.Pass, conversion *ast.CallExpr) bool {
	comments, line := p.Enclosing(conversion.Pos()).File.Comments, p.Fset.Position(conversion.End()).Line
	next, _ := slices.BinarySearchFunc(comments, conversion.End(), func(group *ast.CommentGroup, pos token.Pos) int { return int(group.Pos() - pos) })
	return next < len(comments) && p.Fset.Position(comments[next].Pos()).Line == line && gosecWaiver.MatchString(comments[next].List[0].Text)
}

func isByteOfSlice(p *rule.Pass, conversion *ast.CallExpr) bool {
	switch parent := p.Parent(conversion).(type) {
	case *ast.CompositeLit:
		return true
	case *ast.CallExpr:
		return p.Info.Uses[syntax.Name(parent.Fun)] == types.Universe.Lookup("append")
	}
	return false
}

func addsModulus(op *ssa.BinOp) bool {
	return op.Op == token.ADD && slices.ContainsFunc([]ssa.Value{op.X, op.Y}, func(v ssa.Value) bool {
		n, _ := flow.Int(v)
		return n >= 1<<8-1 && (n&(n+1) == 0 || n&(n-1) == 0)
	})
}

// isSeenAfter reports whether the code looks for the loss once it has converted, or has no use for the result.
func isSeenAfter(p *rule.Pass, c cut) bool {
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
		// uint(n) < limit is a way to check both ends.
		return use.Fate&^(flow.Logged|flow.Approximated) != 0 && (use.Fate != flow.Compared || !keepsBits) && (ret == nil || !p.Ranges.Fails(ret))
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
		back, _ := user.(ssa.Value)
		return ranges.Converted(back) != nil && slices.ContainsFunc(p.Users(back), func(user ssa.Instruction) bool {
			compare, ok := user.(*ssa.BinOp)
			return ok && (p.Same(compare.X) == p.Same(c.Value) || p.Same(compare.Y) == p.Same(c.Value))
		})
	})
}

// isTyped reports whether the text may be what a person typed. Only there is a minus sign
// likely: a token or a reply that is kept in a struct has been through a grammar.
func isTyped(p *rule.Pass, wide source.Source, c cut) bool {
	isKept := func(v ssa.Value) bool {
		field, _ := flow.Member(v).(*types.Var)
		return field != nil && field.IsField() || api.Named(v.Type()) != nil && syntax.Is(v.Type(), types.IsString) && !api.Is(v.Type(), "encoding/json", "Number")
	}
	if slices.ContainsFunc(p.Origins(c.Value, flow.Back{Local: true, Stop: isKept}), isKept) {
		return false
	}
	if !wide.Call.Has(api.Parses) {
		return wide.Call.Instr.Parent() == c.Instr.Parent()
	}
	// A helper that only parses counts as the parse.
	if parser := wide.Call.Instr.Parent(); p.DeclOf(parser) != p.DeclOf(c.Instr.Parent()) {
		if helper, _ := p.CallOf(c.Value); helper == nil || helper.Func != p.DeclOf(parser).Func || parser.Signature.Results().Len() < 2 {
			return false
		}
	}
	origins := p.Origins(wide.Call.Operand(), flow.Back{Whole: true, Stop: isKept, Through: func(call *flow.Call) bool { return call.Has(api.Keeps) }})
	return slices.ContainsFunc(origins, func(v ssa.Value) bool { return !isKept(v) && flow.Constant(v) == nil })
}
