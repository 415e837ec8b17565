package report

import "github.com/precisionvet/precisionvet/internal/analysis/weakdecode"

// ReportWeak reports the weak decodes that a pass owns. It builds the fixes for
// all of them, so that the two passes that share them declare the same helpers.
func (p *Pass) ReportWeak(owns func(*weakdecode.Site) bool) {
	for _, site := range weakdecode.Sites(p.Package, p.Ranges) {
		fixes := site.Fixes(p.Package, p.Edit)
		if len(fixes) == 0 || !owns(site) {
			continue
		}
		finding := Finding{Node: p.Syntax(site.Call), Kind: site.Kind(), Message: site.Message(), Fixes: fixes}
		if field := site.Risks[0].Field; field.IsValid() {
			finding.Related = append(finding.Related, Related{field, "the field is declared here"})
		}
		for _, given := range site.Callers() {
			finding.Related = append(finding.Related, Related{given, "the target is given here"})
		}
		p.Report(finding)
	}
}
