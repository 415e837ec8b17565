package boolstring

import (
	_ "embed"

	"github.com/precisionvet/precisionvet/internal/analysis/report"
)

//go:embed doc.go
var doc string

// Analyzer is the boolstring pass.
var Analyzer = report.New("boolstring", doc, decodes, digits, guesses, parsedGuesses, numeralGuesses)
