package jsonnumber

import (
	"regexp"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/author"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
)

var longNumber = regexp.MustCompile(`\d{7}`)

// mayHoldLarge reports whether the decoded text may have a number that is too large for the sink.
func mayHoldLarge(p *report.Pass, decode *flow.Call, found *sink) bool {
	authors, sources := author.WithSources(p.Package, decode.Args[0], 2)
	madeLarge := slices.ContainsFunc(sources, func(source ssa.Value) bool { return makesLarge(p, source, found.short) })
	switch {
	case found.short || found.kind == "integer":
		return madeLarge || authors&^author.Program != 0
	case !madeLarge && authors&^(author.Program|author.Storage) == 0:
		return false
	case isHandedIn(p, decode):
		return true
	case isFamiliar(p, decode):
		return false
	}
	// Of the writer and the sink, one at least must be certain.
	return authors&author.Others != 0 || madeLarge || p.DeclOf(found.Instr.Parent()) == p.DeclOf(decode.Instr.Parent())
}

// makesLarge reports whether a constant or an encoder of the program's can put a large number in the text.
func makesLarge(p *report.Pass, source ssa.Value, printed bool) bool {
	if text, constant := flow.Text(source); constant {
		return longNumber.MatchString(text)
	}
	encode, _ := p.CallOf(source)
	if encode != nil && encode.Has(model.QuotesWide) {
		return printed
	}
	return encode != nil && slices.ContainsFunc(p.Concrete(encode.Args[0], flow.Back{}), func(v ssa.Value) bool {
		return mayBeLong(p, v.Type(), printed)
	})
}

// isHandedIn reports whether the text comes straight from a caller or a person, and from nowhere else.
func isHandedIn(p *report.Pass, decode *flow.Call) bool {
	authors := author.Of(p.Package, decode.Args[0], 0)
	return authors != 0 && authors&^(author.Caller|author.Person) == 0
}
