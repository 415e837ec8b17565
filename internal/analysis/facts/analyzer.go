// Package facts holds the one analyzer that owns SSA and facts. Every pass requires it.
package facts

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"sync"

	"golang.org/x/tools/go/analysis"

	"github.com/precisionvet/precisionvet/internal/analysis/directive"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
	"github.com/precisionvet/precisionvet/internal/settings"
)

// Analyzer summarizes the packages of the user's own modules. Dependencies are known from the table of APIs.
var Analyzer = &analysis.Analyzer{
	Name:       "precisionflow",
	Doc:        "summarize how functions pass values on, for the passes of precisionvet",
	Run:        run,
	ResultType: reflect.TypeFor[*Package](),
	FactTypes:  []analysis.Fact{new(flow.Summary)},
}

// A Package is the result of Analyzer.
type Package struct {
	pass  *analysis.Pass
	mutex sync.Mutex
	err   error

	// Tests are analyzed apart, so that they never change what is found in the code.
	code, tests part
}

type part struct {
	files []*ast.File
	flow  *flow.Package
}

// IsOwn reports whether a module is one that the user works on.
func IsOwn(module *analysis.Module) bool {
	return module != nil && module.Path != "" && module.Version == "" && module.Path != "std" && module.Path != "cmd"
}

func run(pass *analysis.Pass) (any, error) {
	p := &Package{pass: pass}
	for _, file := range pass.Files {
		switch isTest := syntax.IsTestFile(pass.Fset.File(file.FileStart).Name()); {
		case syntax.IsGenerated(pass.Fset, file):
		case !isTest:
			p.code.files = append(p.code.files, file)
		case settings.Flags.Tests:
			p.tests.files = append(p.tests.files, file)
		}
	}
	if IsOwn(pass.Module) && pass.Pkg.Name() != "main" {
		// An error here would silence every importer, so the passes report it.
		p.err = p.with(&p.code, func(f *flow.Package) { export(pass, f) })
	}
	return p, nil
}

// With gives work the package's code, and then its tests, to itself.
func (p *Package) With(work func(*flow.Package)) error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return cmp.Or(p.err, p.with(&p.code, work), p.with(&p.tests, work))
}

// with turns a panic into an error that names the function at hand.
func (p *Package) with(part *part, work func(*flow.Package)) (err error) {
	if len(part.files) == 0 {
		return nil
	}
	defer func() {
		if cause := recover(); cause != nil {
			where := ""
			if part.flow != nil && part.flow.Focus != nil {
				where = fmt.Sprintf(" in %s (%s)", part.flow.Focus.Name(), p.pass.Fset.Position(part.flow.Focus.Node.Pos()))
			}
			err = fmt.Errorf("internal error%s: %v", where, cause)
		}
	}()
	if part.flow == nil {
		part.flow = newFlow(p.pass, part.files)
	}
	part.flow.Focus, part.flow.Exhausted = nil, nil
	if work(part.flow); len(part.flow.Exhausted) > 0 {
		return fmt.Errorf("%s: a value reaches more than %d places, which is the limit",
			p.pass.Fset.Position(part.flow.Exhausted[0]), flow.MaxSteps)
	}
	return nil
}

// NeedsCgo reports whether the analysis met code whose types only cgo can supply.
func (p *Package) NeedsCgo() bool {
	return p.code.flow != nil && p.code.flow.NeedsCgo || p.tests.flow != nil && p.tests.flow.NeedsCgo
}

func newFlow(pass *analysis.Pass, files []*ast.File) *flow.Package {
	f := flow.New(pass.Fset, pass.Pkg, pass.TypesInfo, pass.TypesSizes, files)
	if pass.Module != nil {
		f.Module = pass.Module.Path
	}
	imported := map[types.Object]*flow.Summary{}
	f.Imported = func(obj types.Object) *flow.Summary {
		summary, known := imported[obj]
		if !known {
			if summary = new(flow.Summary); !token.IsExported(obj.Name()) || !pass.ImportObjectFact(obj, summary) {
				summary = nil
			}
			imported[obj] = summary
		}
		return summary
	}
	f.Declared = map[types.Object]bool{}
	for _, file := range files {
		for _, objects := range directive.Approximated(pass.TypesInfo, file) {
			for _, obj := range objects {
				f.Declared[obj] = obj != nil
			}
		}
	}
	return f
}
