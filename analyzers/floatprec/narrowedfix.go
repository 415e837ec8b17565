package floatprec

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// repair returns the best fix, and the other narrowing that it settles, if any.
func (n *narrowing) repair(sinks flow.Uses) (*fix.Fix, *narrowing) {
	if len(n.occurrences()) > 0 {
		if f := n.toInteger(); f != nil {
			return f, nil
		}
		if f := n.toText(); f != nil {
			return f, nil
		}
		if sinks[0].Fate == flow.Compared {
			if other := n.comparedWith(sinks[0]); other != nil && other.Call != n.Call {
				if f := n.toComparison(other); f != nil {
					return f, other
				}
			}
		}
	}
	if f := n.toIntegerMethod(); f != nil {
		return f, nil
	}
	return n.refuse(sinks), nil
}

// toIntegerMethod changes a method value whose one call gives a float that is only made an int64.
func (n *narrowing) toIntegerMethod() *fix.Fix {
	p := n.pass
	if n.direct || !n.number.Binary {
		return nil
	}
	method := p.Edit.Reference(n.expr, n.Func).(*ast.SelectorExpr)
	function, float := p.Edit.Binding(method), p.Edit.Binding(n.expr)
	if function == nil || len(function.Uses) != 1 || float == nil || slices.ContainsFunc(float.Uses, func(use *ast.Ident) bool {
		conversion := p.ConversionOf(use)
		return conversion == nil || syntax.Kind(p.Info.TypeOf(conversion)) != types.Int64
	}) {
		return nil
	}
	f := p.Edit.New("Take the integer with "+n.number.Int64, nil)
	f.Replace(method.Sel, n.number.Int64)
	return f
}

// occurrences lists the expressions that stand for the float, or nothing if they cannot all be rewritten.
func (n *narrowing) occurrences() []ast.Expr {
	var all []ast.Expr
	switch {
	case n.binding != nil && n.binding.IsSingle():
		for _, id := range n.binding.Uses {
			all = append(all, id)
		}
	case n.direct && n.binding == nil && n.Func.Signature().Results().Len() == 1:
		all = append(all, n.expr)
	}
	return all
}

// A replacement puts a template on the new value in the place of an expression round an occurrence.
type replacement struct {
	node     ast.Node
	template string
}

// retarget gives the float's variable the value of a template on the number, or does without the variable.
func (n *narrowing) retarget(f *fix.Fix, number fix.Operand, template string, results int, uses []replacement) {
	inline := strings.Replace(uses[0].template, "$0", template, 1)
	switch {
	case n.binding == nil:
		f.Rewrite(uses[0].node, inline, fix.Args(number))
	case results == 1 && f.CanInline(n.binding, n.operand.Expr):
		f.Delete(n.binding.Stmt)
		f.Rewrite(uses[0].node, inline, fix.Args(number))
	default:
		f.Rebind(n.binding, results, template, fix.Args(number))
		for i, use := range uses {
			f.Rewrite(use.node, use.template, fix.Args(fix.Expr(n.binding.Uses[i])))
		}
	}
}

// toInteger takes the integer from the number itself, if all that the float is used for is to be converted.
func (n *narrowing) toInteger() *fix.Fix {
	p := n.pass
	name, kind := n.number.Int64, types.Int64
	var uses []replacement
	for i, occurrence := range n.occurrences() {
		conversion := p.ConversionOf(occurrence)
		if conversion == nil || !syntax.Is(p.Info.TypeOf(conversion), types.IsInteger) {
			return nil
		}
		if unsigned := syntax.Is(p.Info.TypeOf(conversion), types.IsUnsigned); unsigned && i == 0 {
			name, kind = n.number.Uint64, types.Uint64
		} else if unsigned != (kind == types.Uint64) {
			return nil
		}
		if types.Identical(p.Info.TypeOf(conversion), types.Typ[kind]) {
			occurrence = conversion
		}
		uses = append(uses, replacement{occurrence, "$0"})
	}
	method, _, _ := types.LookupFieldOrMethod(n.Args[0].Type(), true, nil, name)
	if method == nil {
		if n.number.Truncated == "" || !p.Edit.IsStable(n.operand.Expr) {
			return nil
		}
		f := p.Edit.New("Take the integer part exactly", n.Func.Pkg())
		number, whole, method := n.operand, n.number.Truncated, map[types.BasicKind]string{types.Int64: "Int64", types.Uint64: "Uint64"}[kind]
		if f.CanHoist(number.Expr) && f.CanReturnError(n.expr, number.Expr) {
			number, whole = f.Refuse(fix.Refusal{
				Operand: number, Name: "whole", Via: whole, Lost: "!$0.Is" + method + "()", Message: "%v does not fit " + types.Typ[kind].Name(),
			}), "$0"
		}
		n.retarget(f, number, whole+"."+method+"()", 1, uses)
		return f
	}
	f, number := p.Edit.New("Take the integer with "+name, n.Func.Pkg()), n.operand
	if f.CanReturnError(n.expr, number.Expr) {
		number = f.Refuse(fix.Refusal{Operand: number, Name: "number", Lost: model.Lookup(method.(*types.Func)).Lost, Message: "%v does not fit " + types.Typ[kind].Name()})
	}
	n.retarget(f, number, "$0."+name+"()", method.(*types.Func).Signature().Results().Len(), uses)
	return f
}

// toText prints the number itself, if all that the float is used for is its digits.
func (n *narrowing) toText() *fix.Fix {
	p := n.pass
	if n.number.Text == "" || len(n.uses) != len(n.occurrences()) {
		return nil
	}
	var uses []replacement
	var maker *types.Package
	review := false
	for _, occurrence := range n.occurrences() {
		parent, _ := p.Context(occurrence)
		i := slices.IndexFunc(n.uses, func(use flow.Use) bool {
			return use.Call != nil && !use.Remote && parent == ast.Node(p.Syntax(use.Call))
		})
		if i < 0 {
			return nil
		}
		switch use := n.uses[i]; {
		case use.Fate == flow.Encoded && use.Call.Func.Pkg().Path() == "encoding/json":
			uses = append(uses, replacement{occurrence, "@json.Number($0)"})
		case use.Fate == flow.MadeBig && use.Call.FromText != "":
			maker = use.Call.Func.Pkg()
			uses = append(uses, replacement{parent, strings.ReplaceAll(use.Call.FromText, "@lib", "@from")})
		case use.Fate != flow.Printed:
			return nil
		case use.Call.Bits == 0 && !p.HasFloatVerb(p.Syntax(use.Call)):
			// A float of seven digits printed with an exponent.
			uses, review = append(uses, replacement{occurrence, "$0"}), true
		default:
			printer, _ := n.printer(use)
			if printer == nil {
				return nil
			}
			uses = append(uses, replacement{printer, "$0"})
		}
	}
	f := p.Edit.New("Use the number's own digits", n.Func.Pkg())
	f.Review, f.From = review, maker
	n.retarget(f, n.operand, n.number.Text, 1, uses)
	return f
}

// toComparison compares the numbers themselves, if the two floats are only compared with each other.
func (n *narrowing) toComparison(other *narrowing) *fix.Fix {
	p := n.pass
	mine, theirs := n.occurrences(), other.occurrences()
	if len(mine) != len(theirs) || !types.Identical(n.Args[0].Type(), other.Args[0].Type()) {
		return nil
	}
	type comparison struct {
		node     ast.Expr
		template string
		x, y     ast.Expr
	}
	var comparisons []comparison
	for _, occurrence := range mine {
		var c comparison
		switch parent, _ := p.Context(occurrence); parent := parent.(type) {
		case *ast.BinaryExpr:
			if flow.IsComparison(parent.Op) {
				c = comparison{parent, n.number.Cmp + " " + parent.Op.String() + " 0", parent.X, parent.Y}
			}
		case *ast.CallExpr:
			if fn, ok := p.Info.Uses[syntax.Name(parent.Fun)].(*types.Func); ok && p.Row(fn).Op == model.Cmp && len(parent.Args) == 2 {
				c = comparison{parent, n.number.Cmp, parent.Args[0], parent.Args[1]}
			}
		}
		if c.node == nil || !slices.Contains(theirs, ast.Unparen(c.x)) && !slices.Contains(theirs, ast.Unparen(c.y)) {
			return nil
		}
		comparisons = append(comparisons, c)
	}

	f := p.Edit.New("Compare the numbers themselves", n.Func.Pkg())
	operands := map[ast.Expr]fix.Operand{}
	inline := func(side *narrowing) bool {
		return side.binding == nil || f.CanInline(side.binding, side.operand.Expr, n.binding, other.binding)
	}
	both := inline(n) && inline(other)
	for _, side := range [...]*narrowing{n, other} {
		for _, occurrence := range side.occurrences() {
			if operands[occurrence] = fix.Expr(occurrence); both || side.binding == nil {
				operands[occurrence] = side.operand
			}
		}
		switch {
		case side.binding == nil:
		case both:
			f.Delete(side.binding.Stmt)
		default:
			// The float was a snapshot, and the number may change.
			f.Rebind(side.binding, 1, n.number.Copy, fix.Args(side.operand))
		}
	}
	for _, c := range comparisons {
		f.Rewrite(c.node, c.template, fix.Args(operands[ast.Unparen(c.x)], operands[ast.Unparen(c.y)]))
	}
	return f
}

// statement returns the assignment of the call's results, if a check of the number can follow it.
func (n *narrowing) statement() (*ast.AssignStmt, bool) {
	assign, ok := n.pass.Parent(n.expr).(*ast.AssignStmt)
	if !ok || !n.direct || len(assign.Rhs) != 1 || !n.pass.Edit.InList(assign) || !n.pass.Edit.IsStable(n.operand.Expr) {
		return nil, false
	}
	// The statement may hide the number behind the float.
	for inner := range ast.Preorder(n.operand.Expr) {
		if id, ok := inner.(*ast.Ident); ok && slices.ContainsFunc(assign.Lhs, func(name ast.Expr) bool { return syntax.Quote(name) == id.Name }) {
			return nil, false
		}
	}
	return assign, true
}

var accuracyCheck = regexp.MustCompile(`^_, #(\w+) := \$0\.(\w+)\(\); (.*)$`)

// refuse keeps the float, and refuses the numbers that it would change.
func (n *narrowing) refuse(sinks flow.Uses) *fix.Fix {
	f := n.pass.Edit.New("Refuse numbers that the float would change", n.Func.Pkg())
	refusal := fix.Refusal{
		Operand: n.operand, Name: "number", Lost: n.Lost,
		Message: "%v does not fit " + n.Func.Signature().Results().At(0).Type().String(),
	}
	// Where digits count, an exact float is not enough. A decimal's fraction counts too, though a long one used to pass.
	byDigits := flow.Printed | flow.Encoded
	if n.number.Decimal {
		byDigits |= flow.Compared | flow.Keyed | flow.MadeBig
	}
	if sinks.Fate()&byDigits != 0 && n.number.Changed != "" && !n.isSingle() {
		refusal.Lost, f.Review = n.number.Changed, n.number.Decimal
	}

	check := accuracyCheck.FindStringSubmatch(refusal.Lost)
	if assign, ok := n.pass.Parent(n.expr).(*ast.AssignStmt); ok && n.direct && check != nil && check[2] == n.Func.Name() &&
		assign.Tok == token.DEFINE && len(assign.Rhs) == 1 && syntax.Quote(assign.Lhs[1]) == "_" && f.InList(assign) {
		_, stays := n.statement()
		if !stays && f.CanHoist(n.operand.Expr) {
			refusal.Operand, stays = f.Hoist(n.operand, refusal.Name), true
			f.Substitute(n.operand.Expr, refusal.Operand.Text)
		}
		if stays {
			name := f.Declare(assign, check[1])
			f.Replace(assign.Lhs[1], name)
			refusal.Lost = strings.ReplaceAll(check[3], "#"+check[1], name)
			f.RefuseAfter(assign, refusal)
			return f
		}
	}
	f.Guard(refusal)
	return f
}
