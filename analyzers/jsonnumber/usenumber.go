// The fix of a decode tells its own library to keep numbers, in the first way that fits:
//
//	decoder.UseNumber()                            // a decoder
//	jwt.Parse(text, key, jwt.WithJSONNumber())     // a function with options
//	json.Unmarshal(doc, &exactNumbers{&fields})    // any other

package jsonnumber

import (
	"go/ast"
	"go/types"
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

// useNumber returns the fix of a decode, or nil. all has the other decodes, which may share its decoder.
func useNumber(p *report.Pass, d *candidates.Document, all []*candidates.Document) *fix.Fix {
	f := p.Edit.New("Keep numbers as json.Number", d.Library)
	if d.Library.Path() == model.JSON.Path() {
		f.Lib = model.JSON
	}
	isOwn := func(decoder ssa.Value) bool { return slices.Contains(d.Decoders, decoder) }
	changes := func(other *candidates.Document) bool { return other.Node == d.Node }
	done := true
	switch expr := p.Syntax(d.Call); {
	case d.Node != expr:
		wrapFunction(f, d, d.Node)
	case hasAccessor(d):
		_, operands := p.Operands(d.Call)
		if done = operands != nil; done {
			f.Rewrite(expr, f.Use(expr.Pos(), exactValue)+"($0)", fix.Args(operands[0]))
		}
	case len(d.Decoders) > 0 && (d.Call.Option != "" || syntax.HasMethod(d.Call.Args[0].Type(), "UseNumber")):
		changes = func(other *candidates.Document) bool { return slices.ContainsFunc(other.Decoders, isOwn) }
		for _, decoder := range d.Decoders {
			done = done && configure(p, f, decoder)
		}
	case d.Call.Option != "" && d.Func.Signature().Variadic():
		addOption(f, d.Call, expr)
	case d.Call.Field != "":
		// Before it had options, jwt had a field for this.
		f.Rewrite(expr.Fun, "(&@lib.Parser{UseJSONNumber: true})."+d.Func.Name(), nil)
	default:
		wrapTarget(p, f, d, expr)
	}
	if !done {
		return nil
	}
	var uses flow.Uses
	for _, other := range all {
		if changes(other) {
			if uses = append(uses, other.Uses...); len(other.Given) > 0 {
				f.Doubt(seenOutOfSight)
			}
		}
	}
	f.Lib = model.NumberPackage(d.Library)
	adapt(p, f, uses, d)
	if uses.Has(flow.Escaped) {
		adaptReturning(p, f, uses)
	}
	f.Doubt("7.0 and 1e3 keep their spelling")
	return f
}

// configure tells a decoder or a parser to keep numbers, where it is made.
func configure(p *report.Pass, f *fix.Fix, decoder ssa.Value) bool {
	made, _ := p.CallOf(decoder)
	if made == nil {
		return configureParser(p, f, decoder)
	}
	expr := p.Syntax(made)
	if made.Option != "" {
		addOption(f, made, expr)
		return true
	}
	if assign, ok := p.Parent(expr).(*ast.AssignStmt); ok && len(assign.Lhs) == 1 && f.InList(assign) && f.IsStable(assign.Lhs[0]) &&
		syntax.HasMethod(p.Info.TypeOf(assign.Lhs[0]), "UseNumber") {
		f.After(assign, f.Text(assign.Lhs[0])+".UseNumber()")
	} else if statement := f.Statement(expr); f.CanHoist(expr) {
		name := f.Declare(statement, "decoder")
		f.Before(statement, name+" := "+f.Text(expr), name+".UseNumber()")
		f.Substitute(expr, name)
	} else {
		t := f.TypeName(expr.Pos(), decoder.Type())
		f.Wrap(expr, "func(#d "+t+") "+t+" { #d.UseNumber(); return #d }($0)")
	}
	return true
}

func addOption(f *fix.Fix, call *flow.Call, expr *ast.CallExpr) {
	var operands fix.Operands
	if strings.Contains(call.Option, "$0") {
		operands = fix.Args(fix.Code(f.Use(expr.Pos(), numberHook(f))))
	}
	option := f.Expand(expr.Pos(), call.Option, operands)
	switch last := len(expr.Args) - 1; {
	case last < 0:
		f.Insert(expr.Rparen, option)
	case expr.Ellipsis.IsValid():
		f.Insert(expr.Args[last].Pos(), "append(")
		f.Insert(expr.Args[last].End(), ", "+option+")")
	default:
		f.Append(expr.Args[last], option)
	}
}

// wrapTarget puts the target in a type that decodes it with UseNumber. The call keeps its own errors that way.
func wrapTarget(p *report.Pass, f *fix.Fix, d *candidates.Document, expr *ast.CallExpr) {
	params := d.Func.Signature().Params().Len()
	if _, isSpread := p.Info.TypeOf(expr.Args[0]).(*types.Tuple); isSpread {
		wrapFunction(f, d, expr.Fun)
		return
	}
	index := d.Target - (len(d.Call.Args) - params)
	if selector, ok := ast.Unparen(expr.Fun).(*ast.SelectorExpr); ok && p.Info.Types[selector.X].IsType() {
		index = d.Target
	}
	target := expr.Args[index]
	// A configuration of the library makes its own decoders, which keep its settings.
	if _, operands := p.Operands(d.Call); len(d.Decoders) > 0 && operands != nil && f.IsStable(operands[0].Expr) {
		f.Rewrite(target, "&"+f.Use(target.Pos(), configuredTarget)+"{$0, $1}", fix.Args(operands[0], fix.Expr(target)))
		return
	}
	f.Wrap(target, "&"+f.Use(target.Pos(), exactTarget(d))+"{$0}")
}

// wrapFunction is wrapTarget where the target is not spelled out.
func wrapFunction(f *fix.Fix, d *candidates.Document, function ast.Expr) {
	var params, args []string
	sig := d.Func.Signature()
	for i := range sig.Params().Len() {
		name, t := "#"+string(rune('a'+i)), sig.Params().At(i).Type()
		params, args = append(params, name+" "+f.TypeName(function.Pos(), t)), append(args, name)
		if i == d.Target-(len(d.Call.Args)-sig.Params().Len()) {
			args[i] = "&" + f.Use(function.Pos(), exactTarget(d)) + "{" + name + "}"
		}
	}
	f.Wrap(function, "func("+strings.Join(params, ", ")+") error { return $0("+strings.Join(args, ", ")+") }")
}

func exactTarget(d *candidates.Document) fix.Helper {
	newDecoder, name, restriction := "@lib.NewDecoder", "exactNumbers", ""
	if d.Call.Option != "" {
		// A YAML library that hands its JSON to encoding/json.
		newDecoder = "@json.NewDecoder"
	} else if d.Library.Scope().Lookup("NewDecoder") == nil && d.Library.Scope().Lookup("ConfigDefault") != nil {
		newDecoder = "@lib.ConfigDefault.NewDecoder"
	}
	if d.Restricted {
		name, restriction = "exactKnownFields", "\n\tdecoder.DisallowUnknownFields()"
	}
	return targetType(name, "struct{ target any }", newDecoder, restriction)
}

var configuredTarget = targetType("exactNumbersBy", "struct {\n\tapi    @lib.API\n\ttarget any\n}", "e.api.NewDecoder", "")

func targetType(name, fields, newDecoder, restriction string) fix.Helper {
	return fix.Helper{Name: name, Code: `
// NAME decodes JSON into its target, with a json.Number for each number in an any.
type NAME ` + fields + `

func (e *NAME) UnmarshalJSON(data []byte) error {
	decoder := ` + newDecoder + `(@bytes.NewReader(data))
	decoder.UseNumber()` + restriction + `
	return decoder.Decode(e.target)
}`}
}

var exactValue = fix.Helper{Name: "exactValue", Code: `
// NAME is Result.Value, except that each number is a json.Number.
func NAME(result @lib.Result) (value any) {
	decoder := @json.NewDecoder(@strings.NewReader(result.Raw))
	decoder.UseNumber()
	_ = decoder.Decode(&value) // a missing value is nil
	return value
}`}

// numberHook is how encoding/json/v2, which has no UseNumber, is told to keep numbers.
func numberHook(f *fix.Fix) fix.Helper {
	f.From = types.NewPackage(strings.TrimSuffix(model.ImportPath(f.Lib), "/v2")+"/jsontext", "jsontext")
	skip := "@errors.ErrUnsupported"
	if f.Lib.Scope().Lookup("SkipFunc") != nil {
		skip = "@lib.SkipFunc"
	}
	return fix.Helper{Name: "keepNumber", Code: `
// NAME makes a json.Number of a number that is decoded into an any.
func NAME(decoder *@from.Decoder, target *any) error {
	if decoder.PeekKind() == '0' {
		*target = @number.Number("")
	}
	return ` + skip + `
}`}
}
