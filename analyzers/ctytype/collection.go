package ctytype

import (
	"go/ast"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A collection is a call to ListVal, SetVal or MapVal.
type collection struct {
	*flow.Call
	pass     *report.Pass
	expr     *ast.CallExpr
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
		c := &collection{Call: call, pass: p, expr: expr, contents: p.Contents(call.Args[0], flow.Back{Local: true})}
		for _, put := range c.contents.Puts {
			c.elements = append(c.elements, put.Value)
		}
		loop := c.emptyLoop()
		kind := strings.ToLower(call.Makes)
		if mixed := c.mixed(); mixed != nil {
			p.Found(expr, "mixed", syntax.Quote(expr)+` panics with "inconsistent `+kind+` element types" when the input gives "a" and true`,
				report.Related{Pos: mixed.Instr.Pos(), Message: "the input picks the type of an element here"}, c.allowMixed(args[0], loop != nil))
		} else if loop != nil {
			p.Found(expr, "empty", syntax.Quote(expr)+" panics when the loop that fills it adds nothing",
				report.Related{Pos: loop.Pos(), Message: "elements are added only here"}, c.allowEmpty(args[0]))
		}
	}
}

// mixed returns the call whose result may have another type than its neighbours, unless the code checks for that.
func (c *collection) mixed() *flow.Call {
	p := c.pass
	if one, _ := p.Ranges.Length(c.Args[0], c.Instr).Single(); one == 1 {
		return nil
	}
	mixed, _ := p.CallOf(candidates.MixedValue(p.Package, c.elements))
	checks := func(call *flow.Call) bool {
		if !call.Has(model.ChecksTypes) || !p.MayFollow(call.Instr, c.Instr) {
			return false
		}
		// Types are compared or unified, or the elements themselves are asked about.
		return call.Op == model.Equal && !slices.ContainsFunc(call.Args, func(arg ssa.Value) bool { return candidates.IsDynamic(arg) }) ||
			call.Func.Signature().Recv() == nil && (call.Func.Pkg() != c.Func.Pkg() || p.Same(call.Args[0]) == p.Same(c.Args[0]))
	}
	if mixed == nil || slices.ContainsFunc(p.CallsIn(c.Instr.Parent()), checks) || slices.ContainsFunc(c.contents.Puts, c.isTypeTested) ||
		slices.ContainsFunc(p.CallsOn(c.Args[0], c.Instr.Parent()), func(call *flow.Call) bool {
			callees, _ := p.Callees(call)
			return slices.ContainsFunc(callees, func(fn *ssa.Function) bool {
				return slices.ContainsFunc(p.CallsIn(fn), func(inner *flow.Call) bool { return inner.Has(model.ChecksTypes) })
			})
		}) {
		return nil
	}
	return mixed
}

// isTypeTested reports whether an element is added only once its type has been compared.
func (c *collection) isTypeTested(put flow.Put) bool {
	p := c.pass
	return p.Guarded(put.Instr.Block(), func(cond flow.Cond) bool {
		x, y, equal, _ := flow.Equality(cond)
		return equal && slices.ContainsFunc([]ssa.Value{x, y}, func(v ssa.Value) bool {
			call, _ := p.CallOf(v)
			return call != nil && len(call.Args) == 1 && model.Is(v.Type(), model.Cty, "Type") && p.Same(call.Args[0]) == p.Same(put.Value)
		})
	})
}

func (c *collection) parameter() string {
	if c.Makes == "Map" {
		return "map[string]@lib.Value"
	}
	return "[]@lib.Value"
}

func (c *collection) allowMixed(elements fix.Operand, mayBeEmpty bool) *fix.Fix {
	f := c.pass.Edit.New("Check that the types agree", c.Func.Pkg())
	can := "Can" + c.Func.Name()
	hasCan := c.Func.Pkg().Scope().Lookup(can) != nil
	if hasCan && !mayBeEmpty && f.CanReturnError(c.expr, elements.Expr) {
		f.Guard(fix.Refusal{
			Operand: elements, Name: "elements", Lost: "!@lib." + can + "($0)",
			Message: "all " + strings.ToLower(c.Makes) + " elements must have the same type",
		})
		return f
	}
	loose := "Tuple"
	if c.Makes == "Map" {
		loose = "Object"
	}
	check := "\n\tif len(elements) == 0 || !@lib." + can + "(elements) {\n\t\treturn @lib." + loose + "Val(elements)\n\t}"
	if !hasCan {
		check = `
	common := @lib.DynamicPseudoType
	for _, element := range elements {
		if t := element.Type(); common == @lib.DynamicPseudoType {
			common = t
		} else if t != @lib.DynamicPseudoType && !t.Equals(common) {
			return @lib.` + loose + `Val(elements)
		}
	}
	if len(elements) == 0 {
		return @lib.Empty` + loose + `Val
	}`
	}
	name := f.Use(c.expr.Pos(), fix.Helper{Name: strings.ToLower(c.Makes) + "Or" + loose, Code: `
// NAME is cty.` + c.Func.Name() + `, except for the elements that would make it panic.
func NAME(elements ` + c.parameter() + `) @lib.Value {` + check + `
	return @lib.` + c.Func.Name() + `(elements)
}`})
	f.Title = "Fall back to " + loose + "Val where the types disagree"
	f.Rewrite(c.expr, name+"($0)", fix.Args(elements))
	return f
}

func (c *collection) allowEmpty(elements fix.Operand) *fix.Fix {
	f := c.pass.Edit.New("Fall back to "+c.Func.Name()+"Empty", c.Func.Pkg())
	name := f.Use(c.expr.Pos(), fix.Helper{Name: strings.ToLower(c.Makes) + "OrEmpty", Code: `
// NAME is cty.` + c.Func.Name() + `, which panics without elements.
func NAME(elements ` + c.parameter() + `, elementType @lib.Type) @lib.Value {
	if len(elements) == 0 {
		return @lib.` + c.Func.Name() + `Empty(elementType)
	}
	return @lib.` + c.Func.Name() + `(elements)
}`})
	elementType := typeOf(c.pass, c.elements, 0)
	if elementType == "" {
		// An empty list of any type can still clash with its neighbours.
		elementType, f.Review = "@lib.DynamicPseudoType", true
	}
	f.Rewrite(c.expr, name+"($0, "+elementType+")", fix.Args(elements))
	return f
}

// typeOf is a template for the one type that the constructors of some values give them, or "".
func typeOf(p *report.Pass, values []ssa.Value, depth int) string {
	const deepest = 4
	common := ""
	for _, value := range values {
		for _, origin := range p.Origins(value, flow.Back{}) {
			call, _ := p.CallOf(origin)
			if call == nil || depth == deepest {
				return ""
			}
			spelled := ""
			switch call.Makes {
			case "String", "Number", "Bool":
				spelled = "@lib." + call.Makes
			case "Object":
				spelled = objectType(p, call, depth)
			case "List", "Set", "Map":
				var inner []ssa.Value
				for _, put := range p.Contents(call.Args[0], flow.Back{}).Puts {
					inner = append(inner, put.Value)
				}
				if element := typeOf(p, inner, depth+1); element != "" {
					spelled = "@lib." + call.Makes + "(" + element + ")"
				}
			}
			if spelled == "" || common != "" && common != spelled {
				return ""
			}
			common = spelled
		}
	}
	return common
}

var plainKey = regexp.MustCompile(`^[\w-]+$`)

func objectType(p *report.Pass, call *flow.Call, depth int) string {
	contents := p.Contents(call.Args[0], flow.Back{})
	var attributes []string
	for _, put := range contents.Puts {
		key, _ := flow.Text(put.Key)
		attribute := typeOf(p, []ssa.Value{put.Value}, depth+1)
		if !plainKey.MatchString(key) || key == "any" || attribute == "" || put.Instr.Block() != call.Instr.Block() {
			return ""
		}
		attributes = append(attributes, `"`+key+`": `+attribute)
	}
	if len(contents.Foreign) > 0 {
		return ""
	}
	slices.Sort(attributes)
	return "@lib.Object(map[string]@lib.Type{" + strings.Join(slices.Compact(attributes), ", ") + "})"
}
