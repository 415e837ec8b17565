package jsonnumber

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/exact"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var (
	asFloat = fix.Helper{Name: "numberAsFloat", Code: `
// NAME turns a json.Number into a float64, and leaves anything else as it is.
func NAME(v any) any {
	if n, ok := v.(@json.Number); ok {
		f, _ := n.Float64()
		return f
	}
	return v
}`}

	asNumber = fix.Helper{Name: "floatAsNumber", Code: `
// NAME turns a float64 into a json.Number, and leaves anything else as it is.
func NAME(v any) any {
	switch n := v.(type) {
	case @json.Number:
		return n
	case float64:
		return @json.Number(@strconv.FormatFloat(n, 'f', -1, 64))
	}
	return v
}`}

	toFloat = fix.Helper{Name: "floatOf", Code: `
// NAME returns the float64 nearest to a number.
func NAME(n @json.Number) float64 {
	f, _ := n.Float64()
	return f
}`}

	toText = fix.Helper{Name: "formatNumber", Code: `
// NAME is strconv.FormatFloat with 'f', except that an integer keeps every digit.
func NAME(n @json.Number, decimals int) string {
	if n != "" && !@strings.ContainsAny(n.String(), ".eE") {
		return n.String()
	}
	f, _ := n.Float64()
	return @strconv.FormatFloat(f, 'f', decimals, 64)
}`}

	toInteger = exact.IntegerPart("integerOf", "n @json.Number", "\n\ttext := n.String()\n\tf, _ := n.Float64()")
)

// knowsNumber reports whether the code asserts the same value to be a json.Number too.
func knowsNumber(p *report.Pass, assert *ssa.TypeAssert) bool {
	if call, _ := p.CallOf(assert.X); call != nil {
		callees, _ := p.Callees(call)
		for _, callee := range callees {
			if len(callee.Params) == 1 && assertsNumber(p, callee.Params[0]) {
				return true
			}
		}
	}
	return assertsNumber(p, assert.X)
}

func assertsNumber(p *report.Pass, v ssa.Value) bool {
	return slices.ContainsFunc(p.Users(v), func(user ssa.Instruction) bool {
		other, ok := user.(*ssa.TypeAssert)
		return ok && model.Is(other.AssertedType, "encoding/json", "Number")
	})
}

func isArm(p *report.Pass, assert *ssa.TypeAssert) bool {
	_, ok := p.At(assert.Pos()).(*ast.CaseClause)
	return ok
}

func isHandedOn(p *report.Pass, assert *ssa.TypeAssert) bool {
	float := flow.Part(assert, 0)
	return float != nil && isArm(p, assert) && slices.ContainsFunc(p.Users(float), func(user ssa.Instruction) bool {
		_, boxed := user.(*ssa.MakeInterface)
		return boxed
	})
}

// rewriteAssertion makes an assertion to float64 take a json.Number. Where the float is
// only used as one, it converts the number first; otherwise it keeps it as long as it can.
func rewriteAssertion(p *report.Pass, f *fix.Fix, decode *flow.Call, assert *ssa.TypeAssert) {
	if knowsNumber(p, assert) {
		return
	}
	var operand, asserted ast.Expr
	var occurrences []*ast.Ident
	var direct *ast.TypeAssertExpr
	switch node := p.At(assert.Pos()).(type) {
	case *ast.CaseClause:
		asserted = node.List[slices.IndexFunc(node.List, func(e ast.Expr) bool { return types.Identical(p.Info.TypeOf(e), assert.AssertedType) })]
		if variable := p.Info.Implicits[node]; variable != nil {
			occurrences = p.Uses(variable)
		}
		if len(node.List) > 1 || len(occurrences) == 0 {
			f.Rewrite(asserted, "$0, @json.Number", fix.Args(fix.Expr(asserted)))
			f.Review = f.Review || len(node.List) > 1 && usesReflection(p, node)
			return
		}
		for n := range ast.Preorder(syntax.Ancestor[*ast.TypeSwitchStmt](p.Index, node).Assign) {
			if guard, ok := n.(*ast.TypeAssertExpr); ok && guard.Type == nil {
				operand = guard.X
			}
		}
	case *ast.TypeAssertExpr:
		operand, asserted = node.X, node.Type
		if binding := f.Binding(node); binding != nil {
			occurrences = binding.Uses
		} else if !assert.CommaOk {
			direct = node
		}
	}

	found := assertedSink(p, assert)
	keeps := found != nil && found.Instr.Parent() == assert.Parent() && found.Value == flow.Part(assert, 0) || found != nil && found.kind == "printed" || isHandedOn(p, assert)
	if !keeps || direct == nil && (len(occurrences) == 0 || slices.ContainsFunc(occurrences, func(id *ast.Ident) bool { return p.IsWritten(id) })) {
		f.Wrap(operand, f.Use(operand.Pos(), asFloat)+"($0)")
		if found != nil && found.kind == "integer" && p.ConversionAt(found.Instr) != nil {
			exact.RefuseInexact(f, p.ConversionAt(found.Instr).Args[0])
		}
		return
	}

	number := fix.Expr(operand)
	if decode == nil || !comesOnlyFrom(p, assert.X, decode) {
		number.Prefix, number.Suffix = f.Use(operand.Pos(), asNumber)+"(", ")"
	}
	if direct != nil {
		number.Suffix += f.Expand(operand.Pos(), ".(@json.Number)", nil)
		rewriteUse(p, f, direct, number)
		return
	}
	f.Rewrite(operand, "$0", fix.Args(number))
	f.Rewrite(asserted, "@json.Number", nil)
	for _, id := range occurrences {
		rewriteUse(p, f, id, fix.Expr(id))
	}
}

func usesReflection(p *report.Pass, clause *ast.CaseClause) bool {
	for n := range ast.Preorder(clause) {
		if id, ok := n.(*ast.Ident); ok && p.Info.Uses[id] != nil && p.Info.Uses[id].Pkg() != nil && p.Info.Uses[id].Pkg().Path() == "reflect" {
			return true
		}
	}
	return false
}

// comesOnlyFrom reports whether v is a part of the decode's target, and nothing else is put there.
func comesOnlyFrom(p *report.Pass, v ssa.Value, decode *flow.Call) bool {
	target := p.Same(decode.Operand())
	return p.Cell(target) != nil && !slices.ContainsFunc(p.Origins(v, flow.Back{Whole: true, Local: true}), func(origin ssa.Value) bool {
		return flow.Loaded(origin) == nil || p.Same(flow.Loaded(origin)) != target || len(p.Contents(origin, flow.Back{Local: true}).Puts) > 0
	})
}

// rewriteUse adapts one use of what was a float64, and is now number.
func rewriteUse(p *report.Pass, f *fix.Fix, float ast.Expr, number fix.Operand) {
	pos := float.Pos()
	if conversion := p.ConversionOf(float); conversion != nil && syntax.Is64(p.Info.TypeOf(conversion)) && !isCompared(p, conversion) {
		exact.ConvertWhole(f, conversion, number, f.Use(pos, toInteger)+"($0)")
		return
	}
	parent, child := p.Context(float)
	call, _ := parent.(*ast.CallExpr)
	switch fate := p.FateIn(call, child); {
	case fate&(flow.Printed|flow.PrintedWhole) != 0 && !syntax.IsAny(p.Expected(child)) && len(call.Args) == 4 && syntax.Quote(call.Args[1]) == "'f'":
		f.Rewrite(call, f.Use(pos, toText)+"($0, $1)", fix.Args(number, fix.Expr(call.Args[2])))
	case fate == flow.PrintedWhole && syntax.IsAny(p.Expected(child)):
		f.Rewrite(float, f.Use(pos, exact.FloatFromText("bigFloatOf"))+"($0.String())", fix.Args(number))
	case syntax.IsAny(p.Expected(child)) && fate&(flow.PrintedFixed|flow.Logged|flow.Reflected) == 0 && !p.HasFloatVerb(call):
		f.Rewrite(float, "$0", fix.Args(number))
	default:
		f.Rewrite(float, f.Use(pos, toFloat)+"($0)", fix.Args(number))
	}
}

// isCompared reports whether a conversion is part of a test, as in f == float64(int64(f)).
func isCompared(p *report.Pass, conversion *ast.CallExpr) bool {
	back := p.ConversionOf(conversion)
	return back != nil && syntax.Is(p.Info.TypeOf(back), types.IsFloat)
}
