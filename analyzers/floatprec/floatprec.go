package floatprec

import (
	_ "embed"

	"github.com/precisionvet/precisionvet/internal/rule"
)

//go:embed doc.go
var doc string

// Analyzer is the floatprec pass.
var Analyzer = rule.New("floatprec", doc, constants, powers, integers, textThroughFloats, receivers, scaledFloats, shortestFloats, narrowings, tenDigits, parses)
