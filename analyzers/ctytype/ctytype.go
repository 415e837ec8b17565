package ctytype

import (
	_ "embed"

	"github.com/precisionvet/precisionvet/internal/rule"
)

//go:embed doc.go
var doc string

// Analyzer is the ctytype pass.
var Analyzer = rule.New("ctytype", doc, collections, constraints)
