package mapstructweak

import (
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/weakdecode"
)

func weakNumbers(p *report.Pass) { p.ReportWeak((*weakdecode.Site).Numeric) }
