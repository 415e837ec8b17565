// Package report turns rules into analyzers. A rule finds candidates; this package gives each its
// verdict, and is the one wrapper round pass.Report, so that every driver says the same.
package report

import (
	"go/ast"
	"go/parser"
	"go/token"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/bounds"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/facts"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
	"github.com/precisionvet/precisionvet/internal/settings"
)

// Manuals is where the page of each pass is published.
const Manuals = "https://github.com/precisionvet/precisionvet/blob/main/docs/passes/"

// A Pass is what a rule works with.
type Pass struct {
	*flow.Package
	Bounds *bounds.Solver
	Paths  *paths.Finder
	Edit   *fix.Editor

	// Audits means that candidates without a use are wanted too. They take time to find, and are seldom asked for.
	Audits bool

	pass       *analysis.Pass
	choices    map[*ast.File]settings.Choice
	directives *directives
	candidates []*judged
}

// A Candidate is a step that may change a value.
type Candidate struct {
	Kind *evidence.Kind
	evidence.Loss

	// What says what the step does, as in "uint16(n) cuts a number from Atoi".
	What string

	// Checked says how the code itself deals with the loss, if it does. No level reports it then.
	Checked string

	// Elsewhere means that there is a loss only on other platforms. A directive for it is in use.
	Elsewhere bool

	// Way lists places between the step and the use, besides those of the Term.
	Way []Place

	// Fixes builds one fix, or a safe one and then a fuller one for review. It runs only if the candidate is reported.
	Fixes func() []*fix.Fix
}

// One makes Candidate.Fixes of a function that builds one fix, or nil.
func One(build func() *fix.Fix) func() []*fix.Fix {
	return func() []*fix.Fix {
		if f := build(); f != nil {
			return []*fix.Fix{f}
		}
		return nil
	}
}

// New makes an analyzer of rules. doc is the source of the package's doc.go.
func New(name, doc string, rules ...func(*Pass)) *analysis.Analyzer {
	a := &analysis.Analyzer{
		Name:       name,
		Doc:        manual(name, doc),
		URL:        Manuals + name + ".md",
		Requires:   []*analysis.Analyzer{facts.Analyzer},
		ResultType: reflect.TypeFor[*Outcome](),
		Run:        func(pass *analysis.Pass) (any, error) { return run(pass, rules) },
	}
	settings.Register(&a.Flags)
	return a
}

func run(pass *analysis.Pass, rules []func(*Pass)) (*Outcome, error) {
	outcome, choices := new(Outcome), map[*ast.File]settings.Choice{}
	audits := settings.Flags.Explain
	for _, file := range pass.Files {
		choice, err := settings.For(fix.Filename(pass.Fset, file))
		if err != nil {
			return outcome, err
		}
		choices[file], audits = choice, audits || choice.Level == settings.Audit
	}
	return outcome, pass.ResultOf[facts.Analyzer].(*facts.Package).With(func(f *flow.Package) {
		p := &Pass{Package: f, Bounds: bounds.New(f), Edit: fix.NewEditor(pass, f.Index), pass: pass, choices: choices}
		p.Paths, p.directives = paths.New(f, p.Bounds), p.readDirectives()
		// A directive is in use if it suppresses a finding of any level.
		p.Audits = audits || len(p.directives.all) > 0
		for _, rule := range rules {
			rule(p)
		}
		p.conclude(outcome)
	})
}

// manual returns a package's comment, less its opening "Package name".
func manual(name, doc string) string {
	file, err := parser.ParseFile(token.NewFileSet(), name, doc, parser.PackageClauseOnly|parser.ParseComments)
	if err != nil {
		panic(err)
	}
	return strings.TrimSpace(strings.TrimPrefix(file.Doc.Text(), "Package "+name+" "))
}

// Operands returns a call's expression and its operands, the receiver first.
// The operands are nil where a fix could not name them, as in a call to a function value.
func (p *Pass) Operands(call *flow.Call) (*ast.CallExpr, []fix.Operand) {
	expr := p.Syntax(call)
	return expr, p.Edit.Arguments(expr, call.Func)
}

// ConversionAt returns the expression of an explicit conversion, or nil.
func (p *Pass) ConversionAt(instr ssa.Instruction) *ast.CallExpr {
	if expr, ok := p.At(instr.Pos()).(*ast.CallExpr); ok && p.Conversion(expr) != nil {
		return expr
	}
	return nil
}

// ConversionOf returns the conversion that e is the operand of, or nil.
func (p *Pass) ConversionOf(e ast.Node) *ast.CallExpr {
	if parent, child := p.Context(e); child != nil && p.Conversion(parent) == child {
		return parent.(*ast.CallExpr)
	}
	return nil
}

// Adapt returns a copy of an analyzer whose diagnostics are changed before a driver sees them.
func Adapt(analyzer *analysis.Analyzer, change func(*analysis.Pass, *analysis.Diagnostic)) *analysis.Analyzer {
	adapted := *analyzer
	adapted.Run = func(pass *analysis.Pass) (any, error) {
		inner := *pass
		inner.Report = func(d analysis.Diagnostic) {
			change(pass, &d)
			pass.Report(d)
		}
		return analyzer.Run(&inner)
	}
	return &adapted
}

// IsFromField reports whether a value may have been kept in a field on its way.
func (p *Pass) IsFromField(v ssa.Value) bool {
	return slices.ContainsFunc(p.Origins(v, flow.Back{Stop: flow.IsField}), flow.IsField)
}
