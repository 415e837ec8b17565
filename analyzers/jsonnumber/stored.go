// This rule matches a 64-bit integer that is given to a library which has only floats:
//
//	fields, err := structpb.NewStruct(map[string]any{"id": order.ID})
//
// It refuses the integer from 2^53 up, before the call.

package jsonnumber

import (
	"go/ast"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

func storedIntegers(p *report.Pass) {
	for call := range p.Calls(model.StoresFloats) {
		use := flow.Use{How: flow.Encoded, Instr: call.Instr, Call: call}
		considerStored(p, call.Args[0], call.Instr, use, map[ssa.Value]bool{})
	}
	for _, field := range p.Members {
		if model.IsFloatField(field) {
			for _, store := range p.Stores(field) {
				considerStored(p, store.Val, store, flow.Use{How: flow.Encoded, Instr: store}, map[ssa.Value]bool{})
			}
		}
	}
}

// considerStored looks for integers in a value that the instruction at puts into the document, and in its elements.
func considerStored(p *report.Pass, v ssa.Value, at ssa.Instruction, use flow.Use, seen map[ssa.Value]bool) {
	if seen[v] {
		return
	}
	seen[v] = true
	if boxed, ok := v.(*ssa.MakeInterface); ok {
		v = boxed.X
	}
	var number ast.Expr
	if conversion, ok := v.(*ssa.Convert); ok && isFloat64(v.Type()) && p.ConversionAt(conversion) != nil {
		v, at, number = conversion.X, conversion, p.ConversionAt(conversion).Args[0]
	} else if syntax.Is64(v.Type()) {
		number = operandAt(p, at)
	} else if !syntax.IsAny(v.Type()) && syntax.IsAny(syntax.Element(v.Type())) {
		for _, put := range p.Contents(v, flow.Back{}).Puts {
			considerStored(p, put.Value, put.Instr, use, seen)
		}
	}
	if number == nil || !syntax.Is64(p.Info.TypeOf(number)) || flow.Constant(v) != nil {
		return
	}
	use.Value = v
	bounds := p.Bounds.Trusted(v, at).Meet(interval.Natural)
	witness := evaluate.NewInput(p.Paths.FormOf(v.Type()), bounds).To(evaluate.Float64).Witness(evaluate.Search{})
	p.Consider(report.Candidate{
		Kind:  storedAsFloat,
		Loss:  evidence.Loss{Node: number, Step: at, Number: v, Uses: flow.Uses{use}, Witness: witness},
		What:  syntax.Quote(number) + " goes into a document that has a float64 for each number",
		Fixes: report.One(func() *fix.Fix { return refuseInexact(p, number) }),
	})
}

var storedAsFloat = &evidence.Kind{Name: encoded.Name, Standing: evidence.StrictOnly}

// operandAt returns the expression that an instruction stores or passes, or nil.
func operandAt(p *report.Pass, instr ssa.Instruction) ast.Expr {
	pos := instr.Pos()
	if !pos.IsValid() {
		return nil
	}
	for n := range ast.Preorder(p.Enclosing(pos).Node) {
		switch n := n.(type) {
		case *ast.CallExpr:
			if n.Lparen == pos && len(n.Args) > 0 {
				return n.Args[len(n.Args)-1]
			}
		case *ast.KeyValueExpr:
			if n.Colon == pos {
				return n.Value
			}
		case *ast.AssignStmt:
			if element, ok := n.Lhs[0].(*ast.IndexExpr); ok && element.Lbrack == pos && len(n.Lhs) == 1 {
				return n.Rhs[0]
			}
		case *ast.CompositeLit:
			if i := slices.IndexFunc(n.Elts, func(e ast.Expr) bool { return e.Pos() == pos }); i >= 0 {
				return n.Elts[i]
			}
		}
	}
	return nil
}
