package intwidth

import (
	_ "embed"

	"github.com/precisionvet/precisionvet/internal/rule"
)

//go:embed doc.go
var doc string

// Analyzer is the intwidth pass.
var Analyzer = rule.New("intwidth", doc, narrowed, bigNumbers, parsedFloats, throughFloats)
