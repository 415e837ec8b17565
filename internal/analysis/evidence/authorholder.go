package evidence

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// contents finds the authors of what is put into a variable, a buffer or a collection.
func (s *authorSearch) contents(holder ssa.Value, hops int) {
	for _, put := range s.Contents(holder, flow.Back{Local: true}).Puts {
		s.visit(put.Value, hops)
	}
	for _, store := range flow.StoresAt(holder) {
		s.visit(store.Val, hops)
	}
	s.fillers(holder, holder.Parent(), hops)
}

// fillers follows the calls in a function that may write to a holder.
func (s *authorSearch) fillers(holder ssa.Value, in *ssa.Function, hops int) {
	calls := slices.Clone(s.CallsOn(holder, in))
	for _, user := range s.Users(holder) {
		switch view := user.(type) {
		case *ssa.Slice:
			s.fillers(view, view.Parent(), hops)
		case *ssa.Phi, *ssa.IndexAddr:
			// A buffer that is filled byte by byte, as a lexer's is, holds whatever was read.
			_, isBuffer := holder.(*ssa.Slice)
			s.foreign = s.foreign || isBuffer && syntax.IsText(holder.Type()) && isWrittenThrough(view.(ssa.Value))
		case *ssa.Store:
			// Whoever gets the address, as a table of flags does, may write there.
			s.foreign = s.foreign || view.Val == holder && s.Cell(holder) != nil && syntax.Is(syntax.Deref(holder.Type()), types.IsString)
		case *ssa.MakeInterface:
			calls = append(calls, s.spreadInto(view)...)
		}
	}
	for _, call := range calls {
		switch {
		case call.Has(model.GivenText | model.Scans):
			s.foreign = true
		case call.Builtin() != "len" && !call.Has(model.Logs|model.Inspects|model.Keeps|model.Parses):
			s.arguments(call, holder, hops)
		}
	}
}

// spreadInto lists the calls that take a pointer among their variadic arguments, as Scan does.
func (s *authorSearch) spreadInto(pointer *ssa.MakeInterface) (calls []*flow.Call) {
	for _, user := range *pointer.Referrers() {
		if store, ok := user.(*ssa.Store); ok {
			if call, _ := s.Variadic(store.Addr); call != nil && !call.Has(model.Prints) {
				calls = append(calls, call)
			}
		}
	}
	return calls
}

// isWrittenThrough reports whether v is the address of an element that is stored to, or a slice that a loop carries on.
func isWrittenThrough(v ssa.Value) bool {
	_, isCarried := v.(*ssa.Phi)
	return isCarried || len(flow.StoresAt(v)) > 0
}
