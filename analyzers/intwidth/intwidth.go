package intwidth

import (
	_ "embed"

	"github.com/precisionvet/precisionvet/internal/rule"
	"github.com/precisionvet/precisionvet/internal/source"
)

//go:embed doc.go
var doc string

// Analyzer is the intwidth pass.
var Analyzer = rule.New("intwidth", doc, run)

func run(p *rule.Pass) {
	sources := source.Wide(p.Package)
	narrowed(p, sources)
	reflected(p, sources)
	bigNumbers(p, sources)
	parsedFloats(p)
	throughFloats(p, sources)
}
