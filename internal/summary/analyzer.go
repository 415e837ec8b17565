// Package summary holds the one analyzer that owns SSA and facts. Every pass requires it.
package summary

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"strings"
	"sync"

	"golang.org/x/tools/go/analysis"

	"github.com/precisionvet/precisionvet/internal/directive"
	"github.com/precisionvet/precisionvet/internal/flow"
	"github.com/precisionvet/precisionvet/internal/syntax"
)

// Analyzer summarizes the packages of the user's own modules. Dependencies are known from the table of APIs.
var Analyzer = &analysis.Analyzer{
	Name:       "precisionflow",
	Doc:        "summarize how functions pass values on, for the passes of precisionvet",
	Run:        run,
	ResultType: reflect.TypeFor[*Package](),
	FactTypes:  []analysis.Fact{new(flow.Summary)},
}

// Tests makes the analysis take in _test.go files.
var Tests bool

// A Package is the result of Analyzer.
type Package struct {
	// Files are those to analyze.
	Files []*ast.File

	pass  *analysis.Pass
	mutex sync.Mutex
	flow  *flow.Package
	err   error
}

// IsOwn reports whether a module is one that the user works on.
func IsOwn(module *analysis.Module) bool {
	return module != nil && module.Path != "" && module.Version == "" && module.Path != "std" && module.Path != "cmd"
}

func run(pass *analysis.Pass) (any, error) {
	p := &Package{pass: pass}
	for _, file := range pass.Files {
		isTest := strings.HasSuffix(pass.Fset.File(file.FileStart).Name(), "_test.go")
		if (Tests || !isTest) && !syntax.IsGenerated(pass.Fset, file) {
			p.Files = append(p.Files, file)
		}
	}
	if IsOwn(pass.Module) && pass.Pkg.Name() != "main" {
		// An error here would silence every importer, so the passes report it.
		p.err = p.With(func(f *flow.Package) { export(pass, f) })
	}
	return p, nil
}

// With gives work the package to itself. A panic comes back as an error that names the function at hand.
func (p *Package) With(work func(*flow.Package)) (err error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.err != nil {
		return p.err
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error%s: %v", p.focus(), cause)
		}
	}()
	if p.flow == nil {
		p.flow = p.newFlow()
	}
	p.flow.Focus, p.flow.Exhausted = nil, nil
	if work(p.flow); len(p.flow.Exhausted) > 0 {
		return fmt.Errorf("%s: a value reaches more than %d places, which is the limit",
			p.pass.Fset.Position(p.flow.Exhausted[0]), flow.MaxSteps)
	}
	return nil
}

func (p *Package) focus() string {
	if p.flow == nil || p.flow.Focus == nil {
		return ""
	}
	return fmt.Sprintf(" in %s (%s)", p.flow.Focus.Name(), p.pass.Fset.Position(p.flow.Focus.Node.Pos()))
}

// NeedsCgo reports whether the analysis met code whose types only cgo can supply.
func (p *Package) NeedsCgo() bool { return p.flow != nil && p.flow.NeedsCgo }

func (p *Package) newFlow() *flow.Package {
	pass := p.pass
	f := flow.New(pass.Fset, pass.Pkg, pass.TypesInfo, pass.TypesSizes, p.Files)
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
	for _, file := range p.Files {
		for _, objects := range directive.Approximated(pass.TypesInfo, file) {
			for _, obj := range objects {
				f.Declared[obj] = obj != nil
			}
		}
	}
	return f
}
