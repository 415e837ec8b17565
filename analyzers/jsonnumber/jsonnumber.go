package jsonnumber

import (
	_ "embed"

	"github.com/precisionvet/precisionvet/internal/analysis/report"
)

//go:embed doc.go
var doc string

// Analyzer is the jsonnumber pass.
var Analyzer = report.New("jsonnumber", doc, documents, dependents, storedIntegers, scalars)
