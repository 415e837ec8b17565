package report

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/directive"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/catalog"
)

// An ignore is one name in a directive that concerns this pass.
type ignore struct {
	directive.Directive
	name string
	used bool
}

// A line is one of a file, or with the number 0 all of it.
type line struct {
	file   *ast.File
	number int
}

type directives struct {
	all      []*ignore
	covering map[line][]*ignore
}

func (p *Pass) readDirectives() *directives {
	found := &directives{covering: map[line][]*ignore{}}
	for _, file := range p.Files {
		for _, d := range directive.In(file) {
			for _, name := range d.Names {
				if pass, _, _ := strings.Cut(name, "/"); pass != p.pass.Analyzer.Name || pass == catalog.Directives || !catalog.Knows(name) {
					continue
				}
				each := &ignore{Directive: d, name: name}
				found.all = append(found.all, each)
				for first, last := p.linesOf(file, d); first <= last && d.Reason != ""; first++ {
					found.covering[line{file, first}] = append(found.covering[line{file, first}], each)
				}
			}
		}
	}
	return found
}

// linesOf returns the lines that a directive covers.
func (p *Pass) linesOf(file *ast.File, d directive.Directive) (first, last int) {
	if d.Pos() < file.Package {
		return 0, 0
	}
	source := p.Edit.Source(d.Pos())
	first = source.Line(d.Pos())
	if to := directive.Covers(p.Fset.File(d.Pos()), file, d.Comment); source.StartsLine(d.Pos()) && to != token.NoPos {
		return first, source.Line(to)
	}
	return first, first
}

// statusOf returns Ignored if a directive covers a candidate, and notes that the directive is in use.
func (d *directives) statusOf(p *Pass, j *judged) (status Status) {
	if len(d.all) == 0 {
		return status
	}
	source := p.Edit.Source(j.Node.Pos())
	for _, each := range slices.Concat(d.covering[line{source.Syntax, 0}], d.covering[line{source.Syntax, source.Line(j.Node.Pos())}]) {
		if catalog.Covers(each.name, p.pass.Analyzer.Name, j.Kind.Name) {
			each.used, status = true, Ignored
		}
	}
	return status
}

func (p *Pass) reportIdleDirectives() {
	for _, each := range p.directives.all {
		switch {
		case each.Reason == "":
			p.BadDirective(each.Directive, each.name, "this directive needs a reason after the name of the pass", "the author may rather give a reason")
		case !each.used:
			p.BadDirective(each.Directive, each.name, "this directive suppresses nothing", "")
		}
	}
}

var aboutDirective = &evidence.Kind{Name: directive.Kind}

// BadDirective reports a directive. Its fix takes a name out, or deletes a directive that has no other. With a doubt it needs review.
func (p *Pass) BadDirective(d directive.Directive, name, problem, doubt string) {
	remove := func() *fix.Fix {
		f := p.Edit.New("Remove the directive", nil)
		f.Prove()
		f.Doubt(doubt)
		others := slices.DeleteFunc(slices.Clone(d.Names), func(each string) bool { return each == name })
		if len(others) > 0 && d.Reason != "" {
			f.Substitute(d.Comment, directive.Format(others, d.Reason))
		} else {
			f.Delete(d.Comment)
		}
		return f
	}
	p.candidates = append(p.candidates, &judged{Candidate: Candidate{
		Kind: aboutDirective, Loss: evidence.Loss{Node: d.Comment}, What: problem, Fixes: One(remove),
	}})
}
