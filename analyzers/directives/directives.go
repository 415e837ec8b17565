package directives

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/directive"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
)

//go:embed doc.go
var doc string

// Analyzer is the directives pass.
var Analyzer = report.New("directives", doc, malformed)

func malformed(p *report.Pass) {
	for _, file := range p.Files {
		placed := directive.Approximated(p.Info, file)
		for _, d := range directive.In(file) {
			unknown := slices.IndexFunc(d.Passes, func(name string) bool { return !slices.Contains(directive.Passes, name) })
			name, problem := "", ""
			switch {
			case d.Verb == directive.Approximate && placed[d.Comment] == nil:
				problem = "this directive is on no function, field, package-level variable or type"
			case d.Verb == directive.Approximate:
			case d.Verb != directive.Ignore:
				problem = fmt.Sprintf("%q is no directive: use %s or %s", d.Verb, directive.Ignore, directive.Approximate)
			case len(d.Passes) == 0:
				problem = "this directive names no pass: use one of " + strings.Join(directive.Passes, ", ")
			case unknown >= 0:
				name = d.Passes[unknown]
				problem = fmt.Sprintf("%q is no pass: use one of %s", name, strings.Join(directive.Passes, ", "))
			}
			if problem != "" {
				// The author meant something by it, and may rather correct it.
				p.BadDirective(d, problem, p.RemoveDirective(d, name, true))
			}
		}
	}
}
