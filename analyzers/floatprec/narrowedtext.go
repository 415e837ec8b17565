package floatprec

// Where a float is only printed, encoded, stored in a database or made a decimal again, the number's own digits take its place:
//
//	strconv.FormatFloat(f, 'f', 2, 64)  ->  d.StringFixed(2)
//	fmt.Sprintf("x * %f", f)            ->  fmt.Sprintf("x * %s", d.String())
//	json.Marshal(f)                     ->  json.Marshal(json.Number(d.String()))
//	db.Exec(query, f)                   ->  db.Exec(query, d)

import (
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
)

// A textUse is how one occurrence of the float takes the number instead.
type textUse struct {
	replacement
	value string // a template on the number for what the use is given
}

func (n *narrowing) toText(uses flow.Uses) *fix.Fix {
	p, occurrences := n.pass, n.occurrences()
	if len(occurrences) == 0 || len(uses) != len(occurrences) {
		return nil
	}
	f := p.Edit.New("Use the number's own digits", n.Func.Pkg())
	var replacements []replacement
	value := ""
	for _, occurrence := range occurrences {
		parent, _ := p.Context(occurrence)
		i := slices.IndexFunc(uses, func(use flow.Use) bool { return use.Call != nil && !use.Remote && parent == p.Syntax(use.Call) })
		if i < 0 {
			return nil
		}
		// The variable has one value, so its uses must all want the same.
		taken := n.textUse(f, uses[i], occurrence)
		if taken.value == "" || value != "" && taken.value != value {
			return nil
		}
		value, replacements = taken.value, append(replacements, taken.replacement)
	}
	if n.number.Padded {
		f.Doubt("trailing zeros are kept")
	}
	n.retarget(f, n.operand, value, 1, replacements)
	return f
}

// textUse returns the zero textUse for a use that needs a float.
func (n *narrowing) textUse(f *fix.Fix, use flow.Use, occurrence ast.Expr) textUse {
	call, text, format := n.pass.Syntax(use.Call), n.number.Text, use.Format
	if use.Is(flow.PrintedWhole|flow.PrintedFixed) && !format.Implied {
		if !n.number.Binary {
			f.Doubt("a half such as 0.125 may round the other way")
		}
		if text = strings.Replace(n.number.Fixed, "$1", strconv.Itoa(format.Precision), 1); format.Verb != 'f' {
			return textUse{}
		}
	}
	switch printer, _ := n.printer(use); {
	case use.Call.Has(model.TakesValuer):
		f.Doubt("the database gets text, not a float")
		if n.number.Valuer {
			text = n.number.Copy
		}
		return textUse{replacement{occurrence, "$0"}, text}
	case use.How == flow.Encoded && use.Call.Func.Pkg().Path() == "encoding/json":
		return textUse{replacement{occurrence, "@json.Number($0)"}, text}
	case use.How == flow.MadeBig && types.Identical(n.pass.Info.TypeOf(call), n.Args[0].Type()) && use.Call.Arg == 0 && use.Call.Places == 0:
		return textUse{replacement{call, "$0"}, n.number.Copy}
	case use.How == flow.MadeBig && use.Call.FromText != "":
		f.From = use.Call.Func.Pkg()
		return textUse{replacement{call, strings.ReplaceAll(use.Call.FromText, "@lib", "@from")}, text}
	case printer != nil:
		return textUse{replacement{printer, "$0"}, text}
	case use.Call.Bits > 0 || !use.Is(flow.Written) || use.Is(flow.Spaced|flow.Reflected) || format.Flags || text == "":
	case format.Verb == 'v' || replaceVerb(n.pass, f, use, "%s"):
		return textUse{replacement{occurrence, "$0"}, text}
	}
	return textUse{}
}

var floatDirective = regexp.MustCompile(`%(?:%|(?:\.\d*)?[eEfFgG])`)

// replaceVerb changes a float's verb, if the format is a literal with only the one such verb.
func replaceVerb(p *report.Pass, f *fix.Fix, use flow.Use, verb string) bool {
	_, args := p.Operands(use.Call)
	if args == nil {
		return false
	}
	literal, ok := args[len(use.Call.Args)-2].Expr.(*ast.BasicLit)
	if !ok {
		return false
	}
	verbs := 0
	changed := floatDirective.ReplaceAllStringFunc(f.Text(literal), func(directive string) string {
		if directive == "%%" {
			return directive
		}
		verbs++
		return verb
	})
	if verbs == 1 {
		f.Replace(literal, changed)
	}
	return verbs == 1
}
