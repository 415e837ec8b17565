package ctytype

import (
	_ "embed"

	"github.com/precisionvet/precisionvet/internal/analysis/report"
)

//go:embed doc.go
var doc string

// Analyzer is the ctytype pass.
var Analyzer = report.New("ctytype", doc, collections, goValues, constraints)
