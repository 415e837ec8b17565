// Once a decode keeps numbers, an assertion to float64 no longer matches. Where
// the float is used as one, it is converted first. Otherwise it stays a number:
//
//	score, ok := numberAsFloat(fields["score"]).(float64)
//
//	uid, ok := claims["uid"].(json.Number)
//	whole := integerOf(uid)

package jsonnumber

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// knowsNumber reports whether the code asserts an untyped value to be a json.Number too, or gets it from a helper that does.
func knowsNumber(p *report.Pass, untyped ssa.Value) bool {
	values := []ssa.Value{untyped}
	// A helper's result is asserted to be the object or the list that it was given.
	if assert, ok := untyped.(*ssa.TypeAssert); ok && !syntax.IsAny(assert.Type()) {
		untyped = assert.X
	}
	if call, _ := p.CallOf(untyped); call != nil {
		callees, _ := p.Callees(call)
		for _, callee := range callees {
			if len(callee.Params) == 1 {
				values = append(values, callee.Params[0])
			}
		}
	}
	for _, v := range values {
		for _, user := range p.Users(v) {
			if assert, ok := user.(*ssa.TypeAssert); ok && model.Is(assert.AssertedType, model.JSON.Path(), "Number") {
				return true
			}
		}
	}
	return false
}

// An assertion is the syntax of one to float64.
type assertion struct {
	operand, to ast.Expr
	uses        []ast.Expr // of the float: a variable's, or the assertion itself; nil if they are not known
}

// rewriteAssertion makes an assertion take a json.Number. Unless the document is seen to reach it, it goes on with a float64.
func rewriteAssertion(p *report.Pass, f *fix.Fix, assert *ssa.TypeAssert, d *candidates.Document, reached bool) {
	var a assertion
	switch node := p.At(assert.Pos()).(type) {
	case *ast.CaseClause:
		if a = armOf(p, node); len(node.List) > 1 || len(a.uses) == 0 {
			f.Wrap(a.to, "$0, @lib.Number")
			return
		}
	case *ast.TypeAssertExpr:
		a = assertion{operand: node.X, to: node.Type}
		if binding := f.Binding(node); binding != nil {
			for _, use := range binding.Uses {
				a.uses = append(a.uses, use)
			}
		} else if !assert.CommaOk {
			a.uses = []ast.Expr{node}
		}
	default:
		f.Doubt(seenOutOfSight)
		return
	}
	float := flow.Part(assert, 0)
	sinks := floatSinks(p, float)
	needsDigits := reached && (len(sinks) > 0 || candidates.IsHandedOn(p.Package, assert))
	if needsDigits && a.canStayNumber(p, sinks) {
		keepNumber(p, f, a, sinks, d != nil && comesOnlyFrom(p, assert.X, d))
	} else {
		keepFloat(p, f, a, sinks)
	}
}

// canStayNumber reports whether each use of the float is known, and no other step lies between it and an integer.
func (a assertion) canStayNumber(p *report.Pass, sinks []sink) bool {
	for _, s := range sinks {
		if s.kind == integer && (s.Call != nil || !slices.Contains(a.uses, ast.Unparen(convertedAt(p, s.Use)))) {
			return false
		}
	}
	return len(a.uses) > 0 && !slices.ContainsFunc(a.uses, p.IsWritten)
}

func armOf(p *report.Pass, clause *ast.CaseClause) (a assertion) {
	a.to = clause.List[slices.IndexFunc(clause.List, func(e ast.Expr) bool { return isFloat64(p.Info.TypeOf(e)) })]
	if variable := p.Info.Implicits[clause]; variable != nil {
		for _, use := range p.Uses(variable) {
			a.uses = append(a.uses, use)
		}
	}
	for n := range ast.Preorder(syntax.Ancestor[*ast.TypeSwitchStmt](p.Index, clause).Assign) {
		if guard, ok := n.(*ast.TypeAssertExpr); ok && guard.Type == nil {
			a.operand = guard.X
		}
	}
	return a
}

// comesOnlyFrom reports whether v is a part of what a decode gives, and nothing else is put there.
func comesOnlyFrom(p *report.Pass, v ssa.Value, d *candidates.Document) bool {
	for _, origin := range p.Origins(v, flow.Back{Whole: true, Local: true}) {
		if call, _ := p.CallOf(origin); call == d.Call {
			continue
		}
		variable := p.Cell(flow.Loaded(origin))
		if d.Target < 0 || variable == nil || p.Same(d.Call.Args[d.Target]) != variable || len(p.Contents(origin, flow.Back{Local: true}).Puts) > 0 {
			return false
		}
	}
	return true
}

// keepFloat converts the number to the float64 that the code had, and refuses it where an integer would come out wrong.
func keepFloat(p *report.Pass, f *fix.Fix, a assertion, sinks []sink) {
	converter := f.Use(a.operand.Pos(), numberAsFloat)
	var inside ast.Expr
	for _, s := range sinks {
		switch float := convertedAt(p, s.Use); {
		case s.kind != integer:
		case float.Pos() <= a.to.Pos() && a.to.End() <= float.End():
			// A check would copy the assertion as it was, so the assertion itself is checked.
			inside = p.Parent(a.to).(ast.Expr)
		case !f.Replaces(float):
			// Several assertions may lead to one conversion.
			f.Guard(f.Inexact(float, false))
		}
	}
	if inside == nil {
		f.Wrap(a.operand, converter+"($0)")
		return
	}
	refusal := f.Inexact(inside, false)
	refusal.Operand, refusal.Via, refusal.Type = fix.Expr(a.operand), converter+"($0).(float64)", "float64"
	f.Rewrite(inside, "$0", fix.Args(f.Refuse(refusal)))
}

// keepNumber asserts a json.Number instead, and adapts each use of it. Unless onlyNumbers, a float64 may still come here.
func keepNumber(p *report.Pass, f *fix.Fix, a assertion, sinks []sink, onlyNumbers bool) {
	number := fix.Expr(a.operand)
	if !onlyNumbers {
		number.Prefix, number.Suffix = f.Use(a.operand.Pos(), floatAsNumber)+"(", ")"
	}
	if direct, ok := a.uses[0].(*ast.TypeAssertExpr); ok {
		number.Suffix += f.Expand(direct.Pos(), ".(@lib.Number)", nil)
		rewriteUse(p, f, direct, number, sinks)
		return
	}
	f.Rewrite(a.operand, "$0", fix.Args(number))
	f.Rewrite(a.to, "@lib.Number", nil)
	for _, use := range a.uses {
		rewriteUse(p, f, use, fix.Expr(use), sinks)
	}
}

// rewriteUse adapts one use of what was a float64, and is now number.
func rewriteUse(p *report.Pass, f *fix.Fix, float ast.Expr, number fix.Operand, sinks []sink) {
	pos := float.Pos()
	if conversion := p.ConversionOf(float); conversion != nil && isWide(p, p.Info.TypeOf(conversion)) && !isConvertedBack(p, conversion) {
		f.ConvertWhole(conversion, number, f.Use(pos, integerOf)+"($0)")
		return
	}
	parent, child := p.Context(float)
	call, _ := parent.(*ast.CallExpr)
	how, isUntyped := p.UsageIn(call, child), syntax.IsAny(p.Expected(child))
	isFormatFloat := how&(flow.Printed|flow.PrintedWhole) != 0 && !isUntyped && len(call.Args) == 4 && syntax.Quote(call.Args[1]) == "'f'"
	wantsFloat := how&(flow.PrintedFixed|flow.Logged|flow.Reflected) != 0 && how&flow.Printed == 0 || p.HasFloatVerb(call)
	switch {
	case slices.ContainsFunc(sinks, func(s sink) bool { return s.kind == compared && p.At(s.Instr.Pos()) == parent }):
		f.Rewrite(float, f.Use(pos, floatsExceptLong)+"($0)", fix.Args(number))
	case isFormatFloat:
		f.Rewrite(call, f.Use(pos, formatNumber)+"($0, $1)", fix.Args(number, fix.Expr(call.Args[2])))
	case isUntyped && how == flow.PrintedWhole:
		f.Rewrite(float, f.Use(pos, numberAsBig)+"($0)", fix.Args(number))
	case isUntyped && !wantsFloat:
		f.Rewrite(float, "$0", fix.Args(number))
	default:
		f.Rewrite(float, f.Use(pos, floatOf)+"($0)", fix.Args(number))
	}
}

// isConvertedBack reports whether a conversion is part of a test, as in f == float64(int64(f)).
func isConvertedBack(p *report.Pass, conversion *ast.CallExpr) bool {
	back := p.ConversionOf(conversion)
	return back != nil && syntax.Is(p.Info.TypeOf(back), types.IsFloat)
}

var (
	floatAsNumber = fix.Helper{Name: "floatAsNumber", Code: `
// NAME turns a float64 into a json.Number, and leaves anything else as it is.
func NAME(v any) any {
	switch n := v.(type) {
	case @lib.Number:
		return n
	case float64:
		return @lib.Number(@strconv.FormatFloat(n, 'f', -1, 64))
	}
	return v
}`}

	floatOf = fix.Helper{Name: "floatOf", Code: `
// NAME returns the float64 nearest to a number.
func NAME(n @lib.Number) float64 {
	f, _ := n.Float64()
	return f
}`}

	formatNumber = fix.Helper{Name: "formatNumber", Code: `
// NAME is strconv.FormatFloat with 'f', except that an integer keeps every digit.
func NAME(n @lib.Number, decimals int) string {
	if n != "" && !@strings.ContainsAny(n.String(), ".eE") {
		return n.String()
	}
	f, _ := n.Float64()
	return @strconv.FormatFloat(f, 'f', decimals, 64)
}`}

	integerOf = fix.IntegerOfText("integerOf", "n @lib.Number", "\n\ttext := n.String()\n\tf, _ := n.Float64()", false)
)
