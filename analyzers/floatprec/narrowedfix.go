package floatprec

// The float is left out where the number can do its work. Otherwise a number that it would change is refused.
//
//	f, _ := n.Float64(); int64(f)                 ->  if !n.IsInt64() { return ... }; n.Int64()
//	f, _ := n.Float64(); FormatFloat(f, 'f', ...) ->  n.Text('f', -1)
//	f, _ := d.Float64(); db.Exec(query, f)        ->  db.Exec(query, d)
//	f, _ := n.Float64(); return f, nil            ->  f, acc := n.Float64(); if acc != big.Exact && ... { return ... }

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

func (n *narrowing) repair(trail *paths.Trail, loss evidence.Loss, other *narrowing) *fix.Fix {
	if n.operand.Expr == nil {
		return nil
	}
	// Without the float, each use sees the number itself.
	itself := func(path paths.Path) *evaluate.Term {
		return path.Term.Rewrite(func(old, copied *evaluate.Term) *evaluate.Term {
			call := n.pass.Paths.Call(old)
			isNarrowing := call != nil && (call == n.Call || other != nil && call == other.Call) && old.Op == evaluate.Convert
			switch {
			case isNarrowing:
				return copied.Args[0]
			case old == path.Term && old.Form.Kind == evaluate.Integer:
				return copied.Args[0].Refusing(evaluate.InRange, old.Form).To(old.Form)
			case old == path.Term && old.Op == evaluate.Print && old.Places < 0 || old.Unasked:
				return copied.Args[0].Printed('f', -1)
			}
			return copied
		})
	}
	remedies := []report.Remedy{
		{Path: itself, Write: n.toInteger},
		{Path: itself, Write: func() *fix.Fix { return n.toText(trail.Uses) }},
		{Path: itself, Write: func() *fix.Fix { return n.toComparison(other) }},
		{Path: itself, Write: n.toIntegerMethod},
		n.sumIn(trail).inDecimals(),
	}
	if f := report.Choose(trail, loss, remedies...); f != nil {
		return f
	}
	f := report.Choose(trail, loss, n.refusals(loss)...)
	if f != nil && len(loss.Uses) > 0 && loss.Witness.Everyday && loss.Uses[0].Is(flow.MadeBig) {
		n.trimSum(f, loss.Uses[0])
	}
	return f
}

// trimSum drops the error of float arithmetic on the way back to a decimal, which no refusal of an operand prevents.
func (n *narrowing) trimSum(f *fix.Fix, use flow.Use) {
	if m := makingOf(n.pass, use.Call); m != nil && m.args != nil && !use.Remote && syntax.Name(m.float) != nil {
		wrapFloat64(f, m.float, f.Use(m.float.Pos(), trimError))
		f.Title = "Refuse long numbers, and drop the binary error of the result"
		f.Reclass("the arithmetic is still in floats, and keeps 15 digits")
	}
}

// occurrences lists the expressions that stand for the float, or nothing if they cannot all be rewritten.
func (n *narrowing) occurrences() []ast.Expr {
	var all []ast.Expr
	switch {
	case n.binding != nil && n.binding.IsSingle():
		for _, id := range n.binding.Uses {
			all = append(all, id)
		}
	case n.direct && n.binding == nil && n.Func.Signature().Results().Len() == 1 && len(n.Args) == 1:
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

// conversions lists the conversions to one 64-bit integer type that are all that the float is used for, or nothing.
func (n *narrowing) conversions() (uses []replacement, to types.BasicKind) {
	p := n.pass
	for _, occurrence := range n.occurrences() {
		conversion := p.ConversionOf(occurrence)
		if conversion == nil || !syntax.Is(p.Info.TypeOf(conversion), types.IsInteger) || p.Paths.FormOf(p.Info.TypeOf(conversion)).Bits != 64 {
			return nil, to
		}
		kind := types.Int64
		if syntax.Is(p.Info.TypeOf(conversion), types.IsUnsigned) {
			kind = types.Uint64
		}
		if to != types.Invalid && to != kind {
			return nil, to
		}
		if to = kind; types.Identical(p.Info.TypeOf(conversion), types.Typ[kind]) {
			occurrence = conversion
		}
		uses = append(uses, replacement{occurrence, "$0"})
	}
	return uses, to
}

// toInteger takes the integer from the number itself, and refuses one that does not fit.
func (n *narrowing) toInteger() *fix.Fix {
	uses, kind := n.conversions()
	if len(uses) == 0 {
		return nil
	}
	name, bigName := n.number.Int64, "Int64"
	if kind == types.Uint64 {
		name, bigName = n.number.Uint64, "Uint64"
	}
	f := n.pass.Edit.New("Take the integer from the number itself", n.Func.Pkg())
	refusal := fix.Refusal{Operand: n.operand, Name: "number", Message: "%v does not fit " + types.Typ[kind].Name()}
	if method, _, _ := types.LookupFieldOrMethod(n.Args[0].Type(), true, nil, name); method != nil {
		refusal.Lost = model.Lookup(method.(*types.Func)).Lost
		n.retarget(f, f.Refuse(refusal), "$0."+name+"()", method.(*types.Func).Signature().Results().Len(), uses)
		return f
	}
	if n.number.Truncated == "" || !f.IsStable(n.operand.Expr) || !f.CanHoist(n.operand.Expr) {
		return nil
	}
	refusal.Name, refusal.Via, refusal.Lost = "whole", n.number.Truncated, "!$0.Is"+bigName+"()"
	n.retarget(f, f.Refuse(refusal), "$0."+bigName+"()", 1, uses)
	return f
}

// toIntegerMethod changes a method value whose one call gives a float that is only made an int64.
func (n *narrowing) toIntegerMethod() *fix.Fix {
	p := n.pass
	if n.direct || !n.number.Binary {
		return nil
	}
	method := p.Edit.Reference(n.expr, n.Func).(*ast.SelectorExpr)
	function, float := p.Edit.Binding(method), p.Edit.Binding(n.expr)
	if function == nil || len(function.Uses) != 1 || float == nil {
		return nil
	}
	for _, use := range float.Uses {
		if conversion := p.ConversionOf(use); conversion == nil || syntax.Kind(p.Info.TypeOf(conversion)) != types.Int64 {
			return nil
		}
	}
	f := p.Edit.New("Take the integer from the number itself", n.Func.Pkg())
	int64Method, _, _ := types.LookupFieldOrMethod(n.Args[0].Type(), true, nil, n.number.Int64)
	f.Guard(fix.Refusal{Operand: n.operand, Name: "number", Lost: model.Lookup(int64Method.(*types.Func)).Lost, Message: "%v does not fit int64"})
	f.Replace(method.Sel, n.number.Int64)
	return f
}

// refusals lists the ways to keep the float and refuse the numbers that it would change.
// Where digits count, an exact float is not enough, and a decimal's fraction counts too.
func (n *narrowing) refusals(loss evidence.Loss) []report.Remedy {
	refusal := func(test evaluate.Test, lost string) report.Remedy {
		return report.Remedy{
			Path: report.AtStart(func(start *evaluate.Term) *evaluate.Term {
				return start.Args[0].Refusing(test, start.Form).To(start.Form)
			}),
			Write: func() *fix.Fix { return n.refuse(lost) },
		}
	}
	byDigits := flow.Printed | flow.Encoded
	if n.number.Decimal {
		byDigits |= flow.Compared | flow.Keyed | flow.MadeBig
	}
	isSingle := syntax.Kind(n.Func.Signature().Results().At(0).Type()) == types.Float32
	if loss.Uses.Has(byDigits) && n.number.Changed != "" && !isSingle {
		return []report.Remedy{refusal(evaluate.SameDigits, n.number.Changed)}
	}
	return []report.Remedy{refusal(evaluate.WholeIsExact, n.Lost)}
}

// accuracyCheck matches a template that calls the method for its second result: the name of that result, the method, and the test.
var accuracyCheck = regexp.MustCompile(`^(?:#f|_), #(\w+) := \$0\.(\w+)\(\); ([^$]*)$`)

func (n *narrowing) refuse(lost string) *fix.Fix {
	f := n.pass.Edit.New("Refuse numbers that the float would change", n.Func.Pkg())
	if n.Places > 0 {
		f.Doubt("every long number is refused, exact or not")
	}
	check := accuracyCheck.FindStringSubmatch(lost)
	assign, _ := n.pass.Parent(n.expr).(*ast.AssignStmt)
	declaresFloat := assign != nil && n.direct && assign.Tok == token.DEFINE && len(assign.Rhs) == 1 && f.InList(assign)
	if check == nil || check[2] != n.Func.Name() || !declaresFloat {
		float := n.Func.Signature().Results().At(0).Type()
		f.Guard(fix.Refusal{Operand: n.operand, Name: "number", Lost: lost, Message: "%v does not fit " + float.String()})
		return f
	}
	// The call is there already, and only its second result is dropped.
	name := f.Declare(assign, check[1])
	f.Replace(assign.Lhs[1], name)
	test := strings.NewReplacer("#"+check[1], name, "#f", "$0").Replace(check[3])
	f.RefuseAfter(assign, fix.Refusal{Operand: fix.Expr(assign.Lhs[0]), Lost: test, Message: "the number is rounded to %v"})
	return f
}
