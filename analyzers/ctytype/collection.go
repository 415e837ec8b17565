package ctytype

import (
	"go/ast"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
)

// A collection is a call to ListVal, SetVal or MapVal.
type collection struct {
	*flow.Call
	pass     *report.Pass
	expr     *ast.CallExpr
	operand  fix.Operand
	contents flow.Contents
	elements []ssa.Value
}

// collections finds a constructor whose elements may disagree in type, or be none.
func collections(p *report.Pass) {
	for call := range p.Calls(model.Collects) {
		expr, args := p.Operands(call)
		if args == nil {
			continue
		}
		c := &collection{Call: call, pass: p, expr: expr, operand: args[0], contents: p.Contents(call.Args[0], flow.Back{Local: true})}
		for _, put := range c.contents.Puts {
			c.elements = append(c.elements, put.Value)
		}
		loop := c.emptyLoop()
		// The fix for mixed elements repairs both faults, so it comes first.
		c.considerMixed(loop != nil)
		if loop != nil {
			c.considerEmpty(loop)
		}
	}
}

// panicAt describes a call that panics, or makes a value that later does, whatever else becomes of its result.
func panicAt(p *report.Pass, call *flow.Call, witness string, everyday bool) evidence.Loss {
	return evidence.Loss{Node: p.Syntax(call), Step: call.Instr, Uses: flow.Uses{{Instr: call.Instr}}, Witness: evaluate.Known(witness, everyday)}
}

func (c *collection) parameter() string {
	if c.Makes == "Map" {
		return "map[string]@lib.Value"
	}
	return "[]@lib.Value"
}
