package mapstructweak

import (
	_ "embed"

	"github.com/precisionvet/precisionvet/internal/analysis/report"
)

//go:embed doc.go
var doc string

// Analyzer is the mapstructweak pass.
var Analyzer = report.New("mapstructweak", doc, decodes)
