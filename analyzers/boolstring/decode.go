package boolstring

import (
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/weakdecode"
)

func weakBools(p *report.Pass) {
	p.ReportWeak(func(site *weakdecode.Site) bool { return !site.Numeric() })
}
