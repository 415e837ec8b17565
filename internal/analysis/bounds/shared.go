package bounds

import (
	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
)

// sharing is how a variable can change other than by the stores of one function.
type sharing struct {
	escapes bool         // through a pointer
	stores  []*ssa.Store // in other closures
}

// sharingOf describes the variable that load reads. Only sound bounds allow for such changes.
func (s *scope) sharingOf(load ssa.Value, fn *ssa.Function) sharing {
	cell := s.flow.Cell(flow.Loaded(load))
	if cell == nil || s.isWide() {
		return sharing{}
	}
	shared, known := s.factsOf(fn).shared[cell]
	if !known {
		shared.escapes = !s.flow.OnlyLoaded(cell)
		for _, user := range s.flow.Users(cell) {
			if store, ok := user.(*ssa.Store); ok && s.flow.Cell(store.Addr) == cell && store.Parent() != fn && store.Parent() != cell.Parent() {
				shared.stores = append(shared.stores, store)
			}
		}
		s.factsOf(fn).shared[cell] = shared
	}
	return shared
}

// meanwhile bounds what closures may have stored in a subject since fn wrote or tested it.
func (s *scope) meanwhile(sub subject, fn *ssa.Function) interval.Interval {
	stores := s.sharingOf(sub.value, fn).stores
	if sub.kind != memory || len(stores) == 0 {
		return interval.Empty
	}
	key := entry{subject: subject{kind: memory, value: s.keyOf(sub)}, block: fn.Blocks[0]}
	bounds, known := s.entries[key]
	if !known {
		s.entries[key] = s.anything(sub)
		for _, store := range stores {
			bounds = bounds.Union(s.at(store.Val, store))
		}
		s.entries[key] = bounds
	}
	return bounds
}
