package report

import (
	"go/ast"
	"go/token"
	"slices"

	"github.com/precisionvet/precisionvet/internal/analysis/directive"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
)

// applyDirectives drops the findings that are ignored, and reports the directives for this pass that do no good.
func (p *Pass) applyDirectives(name string) {
	type line struct {
		file   *ast.File
		number int
	}
	var directives []directive.Directive
	ignoring := map[line][]int{}
	for _, file := range p.Files {
		for _, d := range directive.In(file) {
			if !slices.Contains(d.Passes, name) || !slices.Contains(directive.Passes, name) {
				continue
			}
			directives = append(directives, d)
			if d.Reason == "" {
				continue
			}
			source := p.Edit.Source(d.Pos())
			last := source.Line(d.Pos())
			if to := directive.Covers(p.Fset.File(d.Pos()), file, d.Comment); source.StartsLine(d.Pos()) && to != token.NoPos {
				last = source.Line(to)
			}
			for number := source.Line(d.Pos()); number <= last; number++ {
				ignoring[line{file, number}] = append(ignoring[line{file, number}], len(directives)-1)
			}
		}
	}
	if len(directives) == 0 {
		return
	}

	used := make([]bool, len(directives))
	p.findings = slices.DeleteFunc(p.findings, func(f Finding) bool {
		source := p.Edit.Source(f.Node.Pos())
		covering := ignoring[line{source.Syntax, source.Line(f.Node.Pos())}]
		for _, i := range covering {
			used[i] = true
		}
		return len(covering) > 0
	})
	for i, d := range directives {
		switch {
		case d.Reason == "":
			p.BadDirective(d, "this directive needs a reason after the name of the pass", p.RemoveDirective(d, name, true))
		case !used[i]:
			p.BadDirective(d, "this directive suppresses nothing", p.RemoveDirective(d, name, false))
		}
	}
}

// BadDirective reports a directive.
func (p *Pass) BadDirective(d directive.Directive, message string, repair *fix.Fix) {
	p.Report(Finding{Node: d.Comment, Kind: directive.Kind, Message: message, Fixes: []*fix.Fix{repair}})
}

// RemoveDirective takes the name of a pass out of a directive, or deletes one that names no other.
func (p *Pass) RemoveDirective(d directive.Directive, name string, review bool) *fix.Fix {
	repair := p.Edit.New("Remove the directive", nil)
	repair.Shown = !review
	if others := slices.DeleteFunc(slices.Clone(d.Passes), func(pass string) bool { return pass == name }); len(others) > 0 && d.Reason != "" {
		repair.Substitute(d.Comment, directive.Format(others, d.Reason))
	} else {
		repair.Delete(d.Comment)
	}
	return repair
}
