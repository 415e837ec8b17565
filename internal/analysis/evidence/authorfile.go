package evidence

import (
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
)

// file takes only the kernel's files for the system's own text.
func (s *authorSearch) file(path ssa.Value) {
	for _, origin := range s.pieces(path, 1) {
		if s.isKernelPath(origin) {
			s.own = true
		} else {
			s.foreign = true
		}
	}
}

// isKernelPath reports whether a path begins with a constant that names a folder of the kernel's.
func (s *authorSearch) isKernelPath(path ssa.Value) bool {
	if sum, ok := path.(*ssa.BinOp); ok {
		return s.isKernelPath(sum.X)
	}
	if call, _ := s.CallOf(path); call != nil && call.Op == model.JoinPath {
		parts := s.Contents(call.Args[0], flow.Back{Local: true}).Puts
		return len(parts) > 0 && s.isKernelPath(parts[0].Value)
	} else if call != nil && call.Has(model.Prints) {
		return s.isKernelPath(call.Args[0])
	}
	name, _ := flow.Text(path)
	return strings.HasPrefix(name+"/", "/proc/") || strings.HasPrefix(name+"/", "/sys/")
}
