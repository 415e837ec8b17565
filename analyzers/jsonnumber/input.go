package jsonnumber

import (
	"regexp"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/api"
	"github.com/precisionvet/precisionvet/internal/author"
	"github.com/precisionvet/precisionvet/internal/flow"
	"github.com/precisionvet/precisionvet/internal/rule"
)

var longNumber = regexp.MustCompile(`\d{7}`)

// An input is what is known of the text that a call decodes.
type input struct {
	authors  author.Set
	madeLong bool // the program makes it from a constant or a type that can hold a large number
	handedIn bool // it comes straight from a caller or a person, and from nowhere else
}

func inputOf(p *rule.Pass, decode *flow.Call, printed bool) input {
	text := decode.Args[0]
	authors, sources := author.WithSources(p.Package, text, 2)
	direct := author.Of(p.Package, text, 0)
	in := input{authors: authors, handedIn: direct != 0 && direct&^(author.Caller|author.Person) == 0}
	in.madeLong = slices.ContainsFunc(sources, func(origin ssa.Value) bool {
		if text, constant := flow.Text(origin); constant {
			return longNumber.MatchString(text)
		}
		encode, _ := p.CallOf(origin)
		if encode != nil && encode.Has(api.QuotesWide) {
			return printed
		}
		return encode != nil && slices.ContainsFunc(p.Concrete(encode.Args[0], flow.Back{}), func(v ssa.Value) bool {
			return mayBeLong(p, v.Type(), printed)
		})
	})
	return in
}

// isBy reports whether the text has no authors but these, and nothing large from the program.
func (in input) isBy(authors author.Set) bool {
	return in.authors&^(authors|author.Program) == 0 && !in.madeLong
}

// mayHoldLarge reports whether the decoded text may have a number that is too large for the sink.
func mayHoldLarge(p *rule.Pass, decode *flow.Call, found *sink) bool {
	in := inputOf(p, decode, found.short)
	switch {
	case found.short || found.kind == "integer":
		return !in.isBy(0)
	case in.isBy(author.Storage):
		return false
	case in.handedIn:
		return true
	case isFamiliar(p, decode):
		return false
	}
	// Of the writer and the sink, one at least must be certain.
	return in.authors&author.Others != 0 || in.madeLong || p.DeclOf(found.Instr.Parent()) == p.DeclOf(decode.Instr.Parent())
}
