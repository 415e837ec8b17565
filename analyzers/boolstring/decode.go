package boolstring

import (
	"github.com/precisionvet/precisionvet/internal/rule"
	"github.com/precisionvet/precisionvet/internal/weak"
)

func weakBools(p *rule.Pass) { p.ReportWeak(func(site *weak.Site) bool { return !site.Numeric() }) }
