package author

import (
	"go/token"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
)

// file takes a file to be by whoever names it.
func (s *search) file(path ssa.Value, detours int) {
	for _, origin := range s.pieces(path, 1) {
		if s.isOwnPath(origin) {
			s.found |= Storage
		} else {
			s.visit(origin, detours)
		}
	}
}

// isOwnPath reports whether a path ends in a constant name, in a folder that is no parameter of an exported function.
func (s *search) isOwnPath(path ssa.Value) bool {
	var parts []ssa.Value
	if sum, ok := path.(*ssa.BinOp); ok {
		if name, _ := flow.Text(sum.Y); strings.HasPrefix(name, "/") {
			parts = []ssa.Value{sum.X, sum.Y}
		}
	} else if join, _ := s.CallOf(path); join != nil && join.Op == model.JoinPath {
		for _, part := range s.Contents(join.Args[0], flow.Back{Local: true}).Puts {
			parts = append(parts, part.Value)
		}
	}
	if len(parts) == 0 {
		return flow.Constant(path) != nil
	}
	if token.IsExported(s.NameOf(path.Parent())) && slices.ContainsFunc(parts, flow.IsParameter) {
		return false
	}
	return !slices.ContainsFunc(s.pieces(parts[len(parts)-1], 1), func(name ssa.Value) bool { return flow.Constant(name) == nil })
}
