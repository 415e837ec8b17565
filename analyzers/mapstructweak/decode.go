package mapstructweak

import (
	"github.com/precisionvet/precisionvet/internal/rule"
	"github.com/precisionvet/precisionvet/internal/weak"
)

func weakNumbers(p *rule.Pass) { p.ReportWeak((*weak.Site).Numeric) }
