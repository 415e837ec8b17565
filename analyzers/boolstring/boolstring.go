package boolstring

import (
	_ "embed"

	"github.com/precisionvet/precisionvet/internal/rule"
)

//go:embed doc.go
var doc string

// Analyzer is the boolstring pass.
var Analyzer = rule.New("boolstring", doc, weakBools, digits, guesses)
