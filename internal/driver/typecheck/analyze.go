package typecheck

import (
	"cmp"
	"fmt"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/objectpath"

	"github.com/precisionvet/precisionvet/internal/analysis/facts"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/driver/finding"
)

// A Fact is the summary of one object.
type Fact struct {
	Name    string
	Path    objectpath.Path
	Member  bool // a field or a method, which can be reached without importing its package
	Summary *flow.Summary
}

// Facts are a package's facts, in the order of their names.
type Facts []Fact

func (facts Facts) of(obj types.Object) *flow.Summary {
	i, _ := slices.BinarySearchFunc(facts, obj.Name(), func(f Fact, name string) int { return cmp.Compare(f.Name, name) })
	for ; i < len(facts) && facts[i].Name == obj.Name(); i++ {
		if found, _ := objectpath.Object(obj.Pkg(), facts[i].Path); found == obj {
			return facts[i].Summary
		}
	}
	return nil
}

// analyze runs the analyzers, and those that they require, on a type-checked package.
func (u *Unit) analyze(result *Result, analyzers []*analysis.Analyzer, base *analysis.Pass) {
	var paths objectpath.Encoder
	base.ResultOf = map[*analysis.Analyzer]any{}
	base.ReadFile = u.read
	base.ImportObjectFact = func(obj types.Object, fact analysis.Fact) bool {
		found := u.FactsOf(obj.Pkg().Path()).of(obj)
		if found != nil {
			*fact.(*flow.Summary) = *found
		}
		return found != nil
	}
	base.ExportObjectFact = func(obj types.Object, fact analysis.Fact) {
		if path, err := paths.For(obj); err == nil {
			result.Facts = append(result.Facts, Fact{obj.Name(), path, obj.Parent() == nil, fact.(*flow.Summary)})
		}
	}

	var run func(*analysis.Analyzer) bool
	run = func(analyzer *analysis.Analyzer) bool {
		if _, done := base.ResultOf[analyzer]; done {
			return true
		}
		if slices.ContainsFunc(analyzer.Requires, func(required *analysis.Analyzer) bool { return !run(required) }) {
			return false
		}
		pass := *base
		pass.Analyzer = analyzer
		first := len(result.Findings)
		pass.Report = func(d analysis.Diagnostic) { result.Findings = append(result.Findings, u.finding(analyzer, d)) }
		output, err := runGuarded(&pass)
		if err != nil {
			result.Problems = append(result.Problems, finding.Problem{
				Package: u.ID, Dir: u.Dir, Pass: analyzer.Name, Message: fmt.Sprintf("%s: %v", u.ID, err),
			})
			return false
		}
		if outcome, ok := output.(*report.Outcome); ok {
			u.takeVerdicts(result, result.Findings[first:], analyzer, outcome)
		}
		base.ResultOf[analyzer] = output
		return true
	}
	for _, analyzer := range analyzers {
		run(analyzer)
	}
	if shared, ok := base.ResultOf[facts.Analyzer].(*facts.Package); ok {
		result.NeedsCgo = shared.NeedsCgo()
	}
	slices.SortFunc(result.Facts, func(a, b Fact) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Path, b.Path)) })
}

// runGuarded turns a panic into an error, so that the run goes on.
func runGuarded(pass *analysis.Pass) (output any, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error in %s: %v", pass.Analyzer.Name, cause)
		}
	}()
	return pass.Analyzer.Run(pass)
}

func (u *Unit) read(name string) ([]byte, error) {
	for _, file := range u.Files {
		if file.Name == name {
			return file.Text, nil
		}
	}
	return u.Read(name)
}
