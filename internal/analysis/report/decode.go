package report

import (
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/weakdecode"
)

// ConsiderDecode considers each leaf that a decode puts at risk, so that the one with the lowest level is reported.
func (p *Pass) ConsiderDecode(site *weakdecode.Site) {
	for _, risk := range site.Risks {
		if len(risk.Uses) == 0 && !p.Audits {
			continue
		}
		p.Consider(Candidate{
			Kind: site.Kind, Loss: risk.Loss, What: site.What(risk),
			Way:   []Place{{risk.Given, "the target is given here"}, {risk.Field, "the field is declared here"}},
			Fixes: func() []*fix.Fix { return site.Fixes(p.Package, p.Edit) },
		})
	}
}
