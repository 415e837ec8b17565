// This rule matches a float64 that was decoded out of sight, and is made an integer here:
//
//	id := int64(claims["uid"].(float64))
//	id := int64(gjson.Get(doc, "id").Float())
//
// assertedfix.go has the Go that is written.

package jsonnumber

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var asserted = &evidence.Kind{Name: "asserted", Standing: evidence.StrictOnly}

// assertions leaves out those that the fix of a decode rewrites.
func assertions(p *report.Pass, rewritten map[ssa.Instruction]bool) {
	makesWide := func(c syntax.Conversion) bool { return syntax.Is(c.From, types.IsFloat) && isWide(p, c.To) }
	if !slices.ContainsFunc(p.Conversions, makesWide) && len(p.Naming(func(fn *types.Func) bool { return p.Row(fn).Has(model.FromFloat | model.Prints) })) == 0 {
		return
	}
	for _, assert := range floatAssertions(p) {
		// Code that takes a json.Number too leaves the choice to whoever decodes.
		if rewritten[assert] || knowsNumber(p, assert.X) {
			continue
		}
		if uses := documentRound(p, assert); uses != nil || isOfUnknownOrigin(p, assert.X) {
			considerFloat(p, flow.Part(assert, 0), "a float64 from an untyped value", uses)
			considerPrinted(p, assert)
		}
	}
	for call := range p.Calls(model.YieldsFloat) {
		considerFloat(p, call.Result(0), "the float64 that "+nameOf(call.Func)+" gives", nil)
	}
	for _, field := range p.Members {
		if model.IsFloatField(field) {
			for _, access := range p.Accesses(field) {
				considerFloat(p, access.(ssa.Value), "the float64 in "+field.Name(), nil)
			}
		}
	}
}

// considerFloat takes all the uses of the document that holds the float, if another of the user's packages decodes that.
func considerFloat(p *report.Pass, float ssa.Value, source string, document flow.Uses) {
	for _, s := range floatSinks(p, float) {
		if s.kind != integer {
			continue
		}
		node := p.At(s.Instr.Pos()).(*ast.CallExpr)
		uses := flow.Uses{s.Use}
		if conversion, ok := s.Instr.(*ssa.Convert); ok {
			uses = exactUses(p, conversion)
		}
		p.Consider(report.Candidate{
			Kind: asserted,
			Loss: evidence.Loss{Node: node, Step: s.Instr, Number: s.Value, Uses: uses, Witness: s.witness},
			What: syntax.Quote(node) + " takes " + source + ", which may have been rounded",
			Fixes: report.One(func() *fix.Fix {
				switch accessor, assert := useAccessor(p, node), flow.Assertion(float); {
				case accessor != nil:
					return accessor
				case document != nil, followsDecode(p) && slices.Contains(openAssertions(p), assert):
					return acceptNumbers(p, document)
				case assert != nil && assert.Parent() == s.Instr.Parent() && mayGetNumber(p, assert):
					return refuseEitherType(p, assert)
				}
				return refuseInexact(p, convertedAt(p, s.Use))
			}),
		})
	}
}

// considerPrinted is for a float from an untyped object or list that becomes text by %v, and is no message.
func considerPrinted(p *report.Pass, assert *ssa.TypeAssert) {
	if !isPartOfDocument(p, assert.X) {
		return
	}
	// Code that tells whole numbers apart prints them in another way.
	float := flow.Part(assert, 0)
	isRounding := func(call *flow.Call) bool { return call.Rounding != model.NoRounding }
	if float == nil || slices.ContainsFunc(p.CallsOn(float, assert.Parent()), isRounding) || p.Trace(float, flow.Query{Local: true}).Has(flow.MadeInteger) {
		return
	}
	for _, s := range floatSinks(p, float) {
		if s.witness != withExponent || s.Call.Result(0) == nil || !syntax.Is(s.Call.Result(0).Type(), types.IsString) {
			continue
		}
		call, args := p.Operands(s.Call)
		if format, _ := flow.Text(s.Call.Args[0]); len(args) != len(s.Call.Args) || len(args) == 2 && format != "%v" {
			continue
		}
		p.Consider(report.Candidate{
			Kind: asserted, What: syntax.Quote(call) + " prints a float64 from an untyped value",
			Loss: evidence.Loss{Node: call, Step: s.Instr, Uses: p.TraceText(s.Call.Result(0)).With(^flow.Harmless), Witness: s.witness},
			Fixes: report.One(func() *fix.Fix {
				f := p.Edit.New("Print it without an exponent", nil)
				f.Rewrite(call, "@strconv.FormatFloat($0, 'f', -1, 64)", fix.Args(args[len(args)-1]))
				f.Doubt("1e-07 and 1e+21 are written out too")
				return f
			}),
		})
	}
}

// isPartOfDocument reports whether an any is taken from an untyped object or list.
func isPartOfDocument(p *report.Pass, untyped ssa.Value) bool {
	isDocument := func(v ssa.Value) bool { return !syntax.IsAny(v.Type()) && syntax.IsAny(syntax.Element(v.Type())) }
	return slices.ContainsFunc(p.Origins(untyped, flow.Back{Whole: true, Stop: isDocument}), isDocument)
}

// floatAssertions lists the live assertions to float64, and the arms of type switches for it.
func floatAssertions(p *report.Pass) (all []*ssa.TypeAssert) {
	for _, decl := range p.Decls {
		if assertsFloat(p, decl.Node) {
			p.Focus = decl
			all = append(all, floatAssertionsIn(p, decl)...)
		}
	}
	return all
}

func floatAssertionsIn(p *report.Pass, decl *syntax.Decl) (all []*ssa.TypeAssert) {
	for _, fn := range p.Functions(decl) {
		for _, block := range fn.Blocks {
			for _, instr := range block.Instrs {
				if assert, ok := instr.(*ssa.TypeAssert); ok && isFloat64(assert.AssertedType) && p.Live(block) {
					all = append(all, assert)
				}
			}
		}
	}
	return all
}

func isFloat64(t types.Type) bool { return t != nil && types.Identical(t, types.Typ[types.Float64]) }

func assertsFloat(p *report.Pass, root ast.Node) bool {
	for n := range ast.Preorder(root) {
		var asserted ast.Expr
		switch n := n.(type) {
		case *ast.TypeAssertExpr:
			asserted = n.Type
		case *ast.CaseClause:
			if len(n.List) == 1 && p.Info.Implicits[n] != nil {
				asserted = n.List[0]
			}
		}
		if asserted != nil && isFloat64(p.Info.TypeOf(asserted)) {
			return true
		}
	}
	return false
}

// isOfUnknownOrigin reports whether code out of sight may have put a decoded number in an untyped value.
func isOfUnknownOrigin(p *report.Pass, untyped ssa.Value) bool {
	isUnknown := func(call *flow.Call) bool {
		return call.Builtin() == "" && (call.Role == 0 || call.Has(model.YieldsJSON) && model.ExactAccessor(call.Args[0].Type(), false) != "")
	}
	isFloat := func(v ssa.Value) bool { return isFloat64(v.Type()) }
	for _, origin := range p.Origins(untyped, flow.Back{Whole: true, Stop: isFloat}) {
		call, _ := p.CallOf(origin)
		variable := p.Cell(flow.Loaded(origin))
		switch {
		case isFloat(origin):
		case call != nil && isUnknown(call), flow.IsParameter(origin):
			return true
		case flow.Member(origin) != nil && flow.Member(origin).Exported():
			return true
		case variable != nil && slices.ContainsFunc(p.CallsOn(variable, variable.Parent()), func(filler *flow.Call) bool {
			_, inSight := p.Callees(filler)
			return isUnknown(filler) && !inSight
		}):
			return true
		}
	}
	return false
}
