// This rule matches YAML that is read into an any, and printed:
//
//	var version any
//	err := yaml.Unmarshal(doc, &version)
//	...
//	return fmt.Sprint(version)
//
// It writes:
//
//	err := yaml.Unmarshal(doc, &spelledScalar{&version})

package jsonnumber

import (
	"fmt"
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var scalar = &evidence.Kind{Name: "scalar", Standing: evidence.StrictOnly, Signals: []*evidence.Signal{evidence.SmallNumbers}}

var respelled = evaluate.Known("1.10 becomes "+fmt.Sprint(1.10), true)

func scalars(p *report.Pass) {
	for call := range p.Calls(model.DecodesYAML) {
		considerScalar(p, call, nameOf(call.Func), call.Args[0], call.Operand())
	}
	// An UnmarshalYAML method may be handed a function that decodes.
	for _, decl := range p.Decls {
		if decl.Func == nil || decl.Func.Name() != "UnmarshalYAML" || decl.Func.Signature().Recv() == nil {
			continue
		}
		p.Focus = decl
		if method := p.Body(decl.Func); method != nil && len(method.Params) == 2 {
			for _, call := range p.CallsIn(method) {
				if call.Func == nil && len(call.Args) == 1 && p.Same(call.Instr.Common().Value) == method.Params[1] {
					considerScalar(p, call, "the YAML decoder", nil, call.Args[0])
				}
			}
		}
	}
}

func considerScalar(p *report.Pass, call *flow.Call, decoder string, text, operand ssa.Value) {
	expr := p.Syntax(call)
	if expr == nil {
		return
	}
	target := expr.Args[len(expr.Args)-1]
	wrapper := spellingWrapper(call, p.Info.TypeOf(target))
	if wrapper == nil {
		return
	}
	uses, _ := candidates.Filled(p.Package, call, operand)
	uses = uses.Where(func(use flow.Use) bool { return use.Is(flow.Printed) && !isDump(p, use) && !wantsFloatVerb(use.Format) })
	if len(uses) == 0 && !p.Audits {
		return
	}
	c := report.Candidate{
		Kind: scalar,
		Loss: evidence.Loss{Node: expr, Step: call.Instr, Number: text, Uses: uses, Witness: respelled},
		What: decoder + " makes a float64 of a scalar that looks like one",
		Fixes: report.One(func() *fix.Fix {
			f := p.Edit.New("Keep such a scalar as text", nil)
			if call.Func != nil {
				f.Lib = call.Func.Pkg()
			}
			f.Wrap(target, "&"+f.Use(target.Pos(), *wrapper)+"{$0}")
			f.Doubt("1.10 and 1e3 are strings, where the code had a float64")
			return f
		}),
	}
	if readsSpelling(p, call) {
		c.Checked = "the function reads the scalar's text as well"
	}
	p.Consider(c)
}

// spellingWrapper returns the type that decodes a target and keeps the spelling of its scalars, or nil if there is none.
func spellingWrapper(call *flow.Call, target types.Type) *fix.Helper {
	isFloat := func(t types.Type) bool { return syntax.Is(t, types.IsFloat) }
	switch hasNodes := call.Func != nil && call.Func.Pkg().Scope().Lookup("Node") != nil; {
	case hasNodes && flow.HoldsAny(target) && !syntax.Contains(target, isFloat, func(types.Type) bool { return false }):
		return &spelledScalars
	case types.Identical(target, types.NewPointer(anyType)):
		return &spelledScalar
	}
	return nil
}

// readsSpelling reports whether the function of a decode also decodes into a string, or looks at the text of a node.
func readsSpelling(p *report.Pass, decode *flow.Call) bool {
	for _, call := range p.CallsIn(decode.Instr.Parent()) {
		isSameDecoder := call.Func == decode.Func && call.Builtin() == "" && len(call.Args) == len(decode.Args)
		if isSameDecoder && syntax.Is(syntax.Deref(p.Same(call.Args[len(call.Args)-1]).Type()), types.IsString) {
			return true
		}
	}
	for n := range ast.Preorder(p.DeclOf(decode.Instr.Parent()).Node) {
		if field, ok := n.(*ast.SelectorExpr); ok && field.Sel.Name == "Value" && model.Is(p.Info.TypeOf(field.X), "go.yaml.in/yaml", "Node") {
			return true
		}
	}
	return false
}

var (
	spelledScalar = fix.Helper{Name: "spelledScalar", Code: `
// NAME decodes YAML into its target. A float that would print differently, such as 1.10, stays text.
type NAME struct{ target *any }

func (s *NAME) UnmarshalYAML(decode func(any) error) error {
	var text string
	err := decode(s.target)
	if _, isFloat := (*s.target).(float64); isFloat && decode(&text) == nil && text != @fmt.Sprint(*s.target) {
		*s.target = text
	}
	return err
}`}

	spelledScalars = fix.Helper{Name: "spelledScalars", Code: `
// NAME decodes YAML into its target. Each float that would print differently, such as 1.10, stays text.
type NAME struct{ target any }

func (s *NAME) UnmarshalYAML(root *@lib.Node) error {
	for queue := []*@lib.Node{root}; len(queue) > 0; queue = append(queue[1:], queue[0].Content...) {
		var f float64
		if node := queue[0]; node.Tag == "!!float" && node.Decode(&f) == nil && node.Value != @fmt.Sprint(f) {
			node.Tag = "!!str"
		}
	}
	return root.Decode(s.target)
}`}
)
