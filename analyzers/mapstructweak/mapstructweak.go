package mapstructweak

import (
	_ "embed"

	"github.com/precisionvet/precisionvet/internal/rule"
)

//go:embed doc.go
var doc string

// Analyzer is the mapstructweak pass.
var Analyzer = rule.New("mapstructweak", doc, weakNumbers)
