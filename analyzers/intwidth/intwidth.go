package intwidth

import (
	_ "embed"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
)

//go:embed doc.go
var doc string

// Analyzer is the intwidth pass.
var Analyzer = report.New("intwidth", doc,
	fromWideSources, signs, untypedCuts, settingCuts, casts, reflectedConversions, digitLoops, productsIntoBig, longBytes,
	parsedFloats, wholeFloats, roundedLimits, comparedIntegers,
)

// fromWideSources runs the rules that start at a number from outside, which is traced once for all of them.
func fromWideSources(p *report.Pass) {
	sources := candidates.Wide(p.Package)
	narrowed(p, sources)
	halfRanges(p, sources)
	products(p, sources)
	reflected(p, sources)
	bigNumbers(p, sources)
	throughFloats(p, sources)
}
