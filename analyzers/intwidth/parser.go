package intwidth

// Where code acts on a parser's error, that error is the best refusal: it adds no exit to the function.
//
//	strconv.Atoi(s)  ->  strconv.ParseInt(s, 10, 32)
//
//	n, err := strconv.Atoi(s)
//	                 ->  if err == nil && (n < 0 || n > math.MaxUint16) { err = fmt.Errorf(...) }

import (
	"go/ast"
	"go/types"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// refuseInParser returns nil unless the parser's error is looked at, and its result has no other use.
func (c *cut) refuseInParser(wide candidates.Source) *fix.Fix {
	p, parse := c.pass, wide.Call
	expr, args := p.Operands(parse)
	isPlainParse := args != nil && parse.Has(model.Parses) && parse.Func.Signature().Recv() == nil
	if !isPlainParse || c.value != wide.Value || p.Conversion(c.node) == nil || syntax.Kind(c.to) == types.Invalid || !c.isOnlyConverted() {
		return nil
	}
	isChecked := c.followsSuccess(parse)
	if !isChecked && !c.isReturnedWith(parse.Result(1)) {
		return nil
	}
	fromUnsigned, toUnsigned := syntax.Is(c.value.Type(), types.IsUnsigned), syntax.Is(c.to, types.IsUnsigned)
	binding, size := p.Edit.Binding(expr), c.bitSize(fromUnsigned && !toUnsigned)
	f := p.Edit.New("Parse only as many bits as fit", nil)
	switch keepsSign := fromUnsigned || !toUnsigned; {
	case parse.Bits > 0 && p.Info.Types[args[parse.Bits].Expr].Value == nil:
		return nil
	case parse.Bits > 0 && keepsSign:
		f.Rewrite(args[parse.Bits].Expr, size, nil)
	case binding == nil:
		return nil
	case keepsSign:
		f.Rewrite(expr, "@strconv.ParseInt($0, 10, "+size+")", fix.Args(args...))
	case isChecked && c.canSetError(binding):
		c.setError(f, binding)
	case f.CanReturnError(c.node, c.operand):
		return nil
	default:
		base := "10"
		if parse.Base > 0 {
			base = "$" + strconv.Itoa(parse.Base)
		}
		f.Doubt(`"+80" is refused`)
		f.Rewrite(expr, "@strconv.ParseUint($0, "+base+", "+size+")", fix.Args(args...))
	}
	return f
}

// bitSize is a template for the parser's last argument.
func (c *cut) bitSize(withoutSignBit bool) string {
	kind, bits := syntax.Kind(c.to), int(c.pass.Paths.FormOf(c.to).Bits)
	switch isPlatformSized := kind == types.Int || kind == types.Uint || kind == types.Uintptr; {
	case isPlatformSized && withoutSignBit:
		return "@strconv.IntSize-1"
	case isPlatformSized:
		return "@strconv.IntSize"
	case withoutSignBit:
		return strconv.Itoa(bits - 1)
	}
	return strconv.Itoa(bits)
}

func (c *cut) canSetError(parse *fix.Binding) bool {
	statement, ok := parse.Stmt.(*ast.AssignStmt)
	return ok && c.pass.Edit.InList(statement)
}

// setError makes the parse fail for a number that does not fit. ParseUint would do so too, but refuses a plus sign as well.
func (c *cut) setError(f *fix.Fix, parse *fix.Binding) {
	f.Title = "Treat a number that does not fit as an error of the parse"
	condition, message := c.outside(f)
	if strings.Contains(condition, "||") {
		condition = "(" + condition + ")"
	}
	statement, operands := parse.Stmt.(ast.Stmt), fix.Args(fix.Expr(parse.Names[0]), fix.Expr(parse.Names[1]))
	f.After(statement,
		f.Expand(statement.End(), "if $1 == nil && "+condition+" {", operands),
		f.Expand(statement.End(), "\t$1 = @fmt.Errorf("+strconv.Quote(message)+", $0)", operands),
		"}")
}

// isOnlyConverted reports whether a narrower parse takes nothing from any other use of the value.
func (c *cut) isOnlyConverted() bool {
	p := c.pass
	for _, user := range p.Users(c.value) {
		switch user := user.(type) {
		case *ssa.Convert:
			if types.Identical(user.Type().Underlying(), c.to.Underlying()) {
				continue
			}
		case *ssa.MakeInterface:
			if !p.Trace(user, flow.Query{}).Has(^flow.Logged) && !c.isPrintedByType(user) {
				continue
			}
		case *ssa.BinOp:
			if flow.IsComparison(user.Op) && (isSmall(user.X) || isSmall(user.Y)) {
				continue
			}
		}
		return false
	}
	return true
}

// isPrintedByType reports whether an integer goes to a verb such as %d, which prints it as data.
func (c *cut) isPrintedByType(boxed *ssa.MakeInterface) bool {
	for _, user := range *boxed.Referrers() {
		if store, ok := user.(*ssa.Store); ok {
			if call, _ := c.pass.Variadic(store.Addr); call != nil && call.Has(model.Prints) {
				return true
			}
		}
	}
	return false
}

// isSmall reports whether v is a constant that every integer type holds.
func isSmall(v ssa.Value) bool {
	n, constant := flow.Int(v)
	return constant && n >= 0 && n <= math.MaxInt8
}

// followsSuccess reports whether the conversion runs just when the parse succeeds, unless something else fails.
func (c *cut) followsSuccess(parse *flow.Call) bool {
	p, checked := c.pass, false
	for block := c.instr.Block(); block != parse.Instr.Block(); block = block.Idom() {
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
		case ret != nil && p.Bounds.Fails(ret):
		default:
			return false
		}
	}
	return checked
}

// isReturnedWith reports whether the converted value is only returned, together with the parser's error.
func (c *cut) isReturnedWith(failure ssa.Value) bool {
	for _, user := range c.pass.Users(c.instr.(ssa.Value)) {
		if ret, ok := user.(*ssa.Return); !ok || !slices.Contains(ret.Results, failure) {
			return false
		}
	}
	return true
}
