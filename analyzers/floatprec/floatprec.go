package floatprec

import (
	_ "embed"

	"github.com/precisionvet/precisionvet/internal/analysis/report"
)

//go:embed doc.go
var doc string

// Analyzer is the floatprec pass. Where two rules find a loss at one place and level, the first is reported.
var Analyzer = report.New("floatprec", doc,
	constants, powers, integers, textThroughFloats, scannedFloats, receivers, scaledBigFloats, shortestFloats,
	narrowings, tenDigits, parses, scaledFloats, unroundedProducts, minorUnits, singlePrecision, sixDigits, shortQuotients,
)
