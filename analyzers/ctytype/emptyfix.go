package ctytype

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
)

func (c *collection) allowEmpty() *fix.Fix {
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
		elementType = "@lib.DynamicPseudoType"
		f.Doubt("its element type is dynamic, and may clash with that of a neighbour")
	}
	f.Prove()
	f.Rewrite(c.expr, name+"($0, "+elementType+")", fix.Args(c.operand))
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
