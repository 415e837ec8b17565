package boolstring

// A decode writes true as "1":
//
//	err := mapstructure.WeakDecode(input, &text)
//
// The fix calls a helper, which decodes as before but with one more hook:
//
//	err := weakDecodeBools(input, &text)

import (
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/weakdecode"
)

func decodes(p *report.Pass) {
	for _, site := range weakdecode.Sites(p.Package, p.Bounds) {
		if site.SpellsBools() {
			p.ConsiderDecode(site)
		}
	}
}
