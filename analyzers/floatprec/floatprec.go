package floatprec

import (
	_ "embed"

	"github.com/precisionvet/precisionvet/internal/analysis/report"
)

//go:embed doc.go
var doc string

// Analyzer is the floatprec pass.
var Analyzer = report.New("floatprec", doc, constants, powers, integers, textThroughFloats, receivers, scaledFloats, shortestFloats, narrowings, tenDigits, parses)
