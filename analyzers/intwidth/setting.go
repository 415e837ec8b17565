package intwidth

// A variable or a field that a flag or a decoder fills is converted to a type that cannot hold it:
//
//	flag.IntVar(&port, "port", 80, "")
//	...
//	listen(uint16(port))  ->  if port < 0 || port > math.MaxUint16 { return fmt.Errorf(...) }; ...

import (
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var settingKind = &evidence.Kind{Name: narrowedKind.Name, Standing: evidence.StrictOnly}

func settingCuts(p *report.Pass) {
	flags := flagVariables(p)
	filledBy := func(c *ast.CallExpr) string {
		v := variableOf(p, c.Args[0])
		if v == nil || flags[v] != "" {
			return flags[v]
		}
		// Wider types hold what any document has in practice.
		if p.Paths.FormOf(p.Info.TypeOf(c)).Bits <= 16 && isDecodedField(p, c.Args[0]) {
			return "a decoded field"
		}
		return ""
	}
	for instr := range p.Converting(func(c syntax.Conversion) bool {
		isCut := syntax.Is(c.From, types.IsInteger) && syntax.Is(c.To, types.IsInteger) && p.Paths.FormOf(c.To).Bits < p.Paths.FormOf(c.From).Bits
		return isCut && filledBy(c.CallExpr) != ""
	}) {
		c := conversionCut(p, instr)
		c.bounds = p.Bounds.Trusted(c.value, instr)
		candidate := report.Candidate{Kind: settingKind, Loss: c.loss(), Checked: c.checked(), What: syntax.Quote(c.node) + " cuts a number from " + filledBy(c.node) + " with no check"}
		if isTestedElsewhere(p, variableOf(p, c.operand), instr) {
			candidate.Checked = "another function tests the number, or this one tests and replaces it"
		}
		candidate.Fixes = report.One(func() *fix.Fix { return c.rangeCheck(candidate.Loss) })
		p.Consider(candidate)
	}
}

// variableOf returns the variable or the field that an expression names, or nil.
func variableOf(p *report.Pass, e ast.Expr) *types.Var {
	v, _ := p.Info.Uses[syntax.Name(e)].(*types.Var)
	if _, isElement := ast.Unparen(e).(*ast.IndexExpr); isElement {
		return nil
	}
	return v
}

// flagVariables gives the variables and the fields that hold a flag, each with the function that binds it.
func flagVariables(p *report.Pass) map[*types.Var]string {
	flags := map[*types.Var]string{}
	for _, fn := range p.Funcs {
		if !p.Row(fn).Has(model.FillsFlag) {
			continue
		}
		for _, decl := range p.Mentioning(fn) {
			for _, name := range p.UsesIn(decl, fn) {
				call := syntax.Ancestor[*ast.CallExpr](p.Index, name)
				if call == nil || syntax.Name(call.Fun) != name {
					continue
				}
				if address, ok := call.Args[0].(*ast.UnaryExpr); ok && address.Op == token.AND && variableOf(p, address.X) != nil {
					flags[variableOf(p, address.X)] = fn.Name()
				}
			}
		}
	}
	return flags
}

// decoderTags are the keys of the struct tags by which settings are read. A field with a key for a validator is left out.
var decoderTags = []string{"yaml", "toml", "mapstructure", "koanf", "env", "hcl"}

func isDecodedField(p *report.Pass, e ast.Expr) bool {
	selector, _ := ast.Unparen(e).(*ast.SelectorExpr)
	selection := p.Info.Selections[selector]
	if selection == nil {
		return false
	}
	t, tag := selection.Recv(), reflect.StructTag("")
	for _, index := range selection.Index() {
		fields := syntax.Underlying(syntax.Deref(t)).(*types.Struct)
		t, tag = fields.Field(index).Type(), reflect.StructTag(fields.Tag(index))
	}
	return tag.Get("validate") == "" && slices.ContainsFunc(decoderTags, func(key string) bool { return tag.Get(key) != "" })
}

// isTestedElsewhere reports whether a field or a variable is compared with a limit by another function, or by one that also assigns to it.
func isTestedElsewhere(p *report.Pass, v *types.Var, cut ssa.Instruction) bool {
	// The index does not list where a local variable is mentioned.
	for _, decl := range append([]*syntax.Decl{p.DeclOf(cut.Parent())}, p.Mentioning(v)...) {
		isAssigned := func(name *ast.Ident) bool {
			assign := syntax.Ancestor[*ast.AssignStmt](p.Index, name)
			return assign != nil && name.Pos() < assign.TokPos
		}
		if decl == p.DeclOf(cut.Parent()) && !slices.ContainsFunc(p.UsesIn(decl, v), isAssigned) {
			continue
		}
		for _, name := range p.UsesIn(decl, v) {
			test := syntax.Ancestor[*ast.BinaryExpr](p.Index, name)
			if test != nil && flow.IsOrdering(test.Op) && syntax.Quote(test.Y) != "0" {
				return true
			}
		}
	}
	return false
}
