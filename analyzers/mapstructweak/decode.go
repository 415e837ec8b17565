package mapstructweak

// A decode can change a number:
//
//	err := mapstructure.WeakDecode(input, &port)
//
// The fix calls a helper, which decodes as before but with one more hook:
//
//	err := weakDecodeNumbers(input, &port)

import (
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/weakdecode"
)

func decodes(p *report.Pass) {
	for _, site := range weakdecode.Sites(p.Package, p.Bounds) {
		if !site.SpellsBools() {
			p.ConsiderDecode(site)
		}
	}
}
