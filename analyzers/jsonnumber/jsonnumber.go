package jsonnumber

import (
	_ "embed"

	"github.com/precisionvet/precisionvet/internal/rule"
)

//go:embed doc.go
var doc string

// Analyzer is the jsonnumber pass.
var Analyzer = rule.New("jsonnumber", doc, decodes)
