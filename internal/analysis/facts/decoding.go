package facts

import (
	"go/types"

	"github.com/precisionvet/precisionvet/internal/analysis/weakdecode"
)

// decoding exports the wrappers round a weak decode.
func (e *exporter) decoding() {
	for fn, wrapper := range weakdecode.Wrappers(e.Package, e.bounds) {
		e.of(fn).Decoding = wrapper
	}
}

// hook exports what a decode hook or an option does.
func (e *exporter) hook(fn *types.Func) {
	if decoding := weakdecode.Describe(e.Package, fn); decoding.Known {
		e.of(fn).Decoding = decoding
	}
}
