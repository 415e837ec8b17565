// Package analyzers lists the passes of precisionvet.
package analyzers

import (
	"golang.org/x/tools/go/analysis"

	"github.com/precisionvet/precisionvet/analyzers/boolstring"
	"github.com/precisionvet/precisionvet/analyzers/ctytype"
	"github.com/precisionvet/precisionvet/analyzers/directives"
	"github.com/precisionvet/precisionvet/analyzers/floatprec"
	"github.com/precisionvet/precisionvet/analyzers/intwidth"
	"github.com/precisionvet/precisionvet/analyzers/jsonnumber"
	"github.com/precisionvet/precisionvet/analyzers/mapstructweak"
)

// All returns every pass.
func All() []*analysis.Analyzer {
	return []*analysis.Analyzer{
		floatprec.Analyzer, boolstring.Analyzer, mapstructweak.Analyzer,
		intwidth.Analyzer, jsonnumber.Analyzer, ctytype.Analyzer, directives.Analyzer,
	}
}
