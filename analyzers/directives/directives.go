package directives

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/directive"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/catalog"
)

//go:embed doc.go
var doc string

// Analyzer is the directives pass.
var Analyzer = report.New(catalog.Directives, doc, malformed)

func malformed(p *report.Pass) {
	for _, file := range p.Files {
		placed := directive.Approximated(p.Info, file)
		for _, d := range directive.In(file) {
			if name, problem := problemOf(d, placed[d.Comment] != nil); problem != "" {
				p.BadDirective(d, name, problem, "the author may rather correct it")
			}
		}
	}
}

// problemOf says what is wrong with a directive, and which of its names is at fault if one is.
func problemOf(d directive.Directive, onDeclaration bool) (name, problem string) {
	switch {
	case d.Verb == directive.Approximate && !onDeclaration:
		return "", "this directive is on no function, field, package-level variable or type"
	case d.Verb == directive.Approximate:
		return "", ""
	case d.Verb != directive.Ignore:
		return "", fmt.Sprintf("%q is no directive: use %s or %s", d.Verb, directive.Ignore, directive.Approximate)
	case len(d.Names) == 0:
		return "", "this directive names no pass: use one of " + passNames()
	}
	for _, name := range d.Names {
		if problem := problemOfName(name); problem != "" {
			return name, problem
		}
	}
	return "", ""
}

func problemOfName(name string) string {
	passName, kind, _ := strings.Cut(name, "/")
	for _, pass := range catalog.Passes {
		switch {
		case pass.Name != passName || pass.Name == catalog.Directives:
		case catalog.Knows(name):
			return ""
		default:
			return fmt.Sprintf("%q is no kind of %s: use one of %s", kind, pass.Name, strings.Join(pass.Kinds, ", "))
		}
	}
	return fmt.Sprintf("%q is no pass: use one of %s", passName, passNames())
}

func passNames() string {
	var names []string
	for _, pass := range catalog.Passes {
		if pass.Name != catalog.Directives {
			names = append(names, pass.Name)
		}
	}
	return strings.Join(names, ", ")
}
