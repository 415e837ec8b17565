// Package catalog names the passes and their kinds of finding. Directives and settings are
// checked against it, so that a command with one pass still knows the names of the others.
package catalog

import (
	"slices"
	"strings"
)

// A Pass is an analyzer's name, and the kinds that it reports.
type Pass struct {
	Name  string
	Kinds []string
}

// Directives is the pass that checks directives. No directive can suppress its findings.
const Directives = "directives"

// Passes lists every pass. A test holds it to the headings of the manuals.
var Passes = []Pass{
	{"floatprec", []string{"narrowed", "shortest", "ten-digits", "six-digits", "constant", "scaled", "power", "quotient", "minor-units", "parsed", "receiver", "integer", "single"}},
	{"boolstring", []string{"weak-bool", "digit", "guessed", "parsed", "numeral"}},
	{"mapstructweak", []string{"out-of-range", "fraction", "rounded", "octal", "float-to-text", "not-weak"}},
	{"intwidth", []string{"narrowed", "sign", "untyped", "reflected", "cast", "digits", "product", "half-range", "big", "parsed-float", "whole-float", "limit", "through-float", "compared"}},
	{"jsonnumber", []string{"encoded", "printed", "integer", "compared", "handed-out", "asserted", "dependent", "scalar"}},
	{"ctytype", []string{"mixed", "empty", "constraint"}},
	{Directives, []string{"directive"}},
}

// Names lists every "pass" and every "pass/kind".
func Names() []string {
	var names []string
	for _, pass := range Passes {
		names = append(names, pass.Name)
		for _, kind := range pass.Kinds {
			names = append(names, pass.Name+"/"+kind)
		}
	}
	return names
}

// Knows reports whether name is a "pass" or a "pass/kind".
func Knows(name string) bool { return slices.Contains(Names(), name) }

// Covers reports whether name, a "pass" or a "pass/kind", takes in a kind of a pass.
func Covers(name, pass, kind string) bool {
	namedPass, namedKind, hasKind := strings.Cut(name, "/")
	return namedPass == pass && (!hasKind || namedKind == kind)
}
