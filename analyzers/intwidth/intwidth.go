package intwidth

import (
	_ "embed"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
)

//go:embed doc.go
var doc string

// Analyzer is the intwidth pass.
var Analyzer = report.New("intwidth", doc, run)

func run(p *report.Pass) {
	sources := candidates.Wide(p.Package)
	narrowed(p, sources)
	reflected(p, sources)
	bigNumbers(p, sources)
	parsedFloats(p)
	throughFloats(p, sources)
}
