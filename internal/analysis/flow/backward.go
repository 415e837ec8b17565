package flow

import (
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/model"
)

// Back says how far Origins looks.
type Back struct {
	Local    bool // stop at the parameters of the function where the search began
	Opaque   bool // do not look for the targets of calls to function values
	Elements bool // go from an element to what was put into its collection
	Whole    bool // go from an element, a slice or a conversion to the value that it was taken from

	// Stop ends the search at a value, which becomes an origin.
	Stop func(ssa.Value) bool

	// Through goes from the result of a call to its arguments.
	Through func(*Call) bool

	spent     *int // shared with the searches that this one starts
	anyWriter bool // Contents takes in what other functions put into a field or a variable
}

// Origins lists the values that v may be a copy of. A parameter, a field or a
// variable is an origin itself when code out of sight can set it. So is
// each value at which the search stands when it has taken maxOrigins steps.
func (p *Package) Origins(v ssa.Value, how Back) []ssa.Value {
	s := p.newSearch(how)
	s.visit(v, nil)
	return s.found
}

// A frame is the call through which a search entered a function.
type frame struct {
	call   *Call
	callee *ssa.Function
	outer  *frame
}

type searched struct {
	value ssa.Value
	via   *Call
	want  types.Type
}

type search struct {
	*Package
	Back
	seen  map[searched]bool
	found []ssa.Value
	want  types.Type // that an interface is asserted to hold
}

func (p *Package) newSearch(how Back) *search {
	if how.spent == nil {
		how.spent = new(int)
	}
	return &search{Package: p, Back: how, seen: map[searched]bool{}}
}

func (s *search) visit(v ssa.Value, in *frame) {
	if outer := s.want; outer != nil && !types.IsInterface(v.Type()) {
		defer func() { s.want = outer }()
		s.want = nil
	}
	key := searched{value: v, want: s.want}
	if in != nil {
		key.via = in.call
	}
	if s.seen[key] {
		return
	}
	s.seen[key] = true
	if s.Stop != nil && s.Stop(v) || s.isSpent() || !s.step(v, in) {
		s.found = append(s.found, v)
	}
}

// maxOrigins is the most values that one search looks behind. In an interpreter,
// any value may come from anywhere, and knowing all those places tells nothing.
const maxOrigins = 2000

func (s *search) isSpent() bool {
	*s.spent++
	return *s.spent > maxOrigins
}

// step visits what v is copied from, and reports whether that is all that v can be.
func (s *search) step(v ssa.Value, in *frame) bool {
	var from ssa.Value
	switch v := v.(type) {
	case *ssa.Phi:
		for _, edge := range s.Entries(v.Block()) {
			s.visit(v.Edges[edge.Index], in)
		}
		return true
	case *ssa.Parameter:
		return s.param(v, in)
	case *ssa.Call:
		return s.result(s.calls[v], 0, in)
	case *ssa.Extract:
		if call, index := s.CallOf(v); call != nil {
			return s.result(call, index, in)
		}
		if next, ok := v.Tuple.(*ssa.Next); ok {
			return v.Index == 2 && s.element(next.Iter.(*ssa.Range).X, in)
		}
		return v.Index == 0 && s.step(v.Tuple, in)
	case *ssa.UnOp:
		return v.Op == token.MUL && s.load(v, in)
	case *ssa.Field:
		return s.member(FieldOf(v))
	case *ssa.Lookup:
		return s.element(v.X, in)
	case *ssa.Index:
		return s.element(v.X, in)
	case *ssa.FreeVar:
		if alloc := s.Cell(v); alloc != nil {
			from = alloc
		}
	case *ssa.ChangeType:
		from = v.X
	case *ssa.ChangeInterface:
		from = v.X
	case *ssa.MakeInterface:
		if s.want != nil && !types.Identical(s.want, v.X.Type()) {
			return true
		}
		from = v.X
	case *ssa.TypeAssert:
		if outer := s.want; !types.IsInterface(v.AssertedType) {
			defer func() { s.want = outer }()
			s.want = v.AssertedType
		}
		from = v.X
	case *ssa.Slice:
		if s.Whole {
			from = v.X
		}
	case *ssa.Convert:
		if s.Whole {
			from = v.X
		}
	}
	if from != nil {
		s.visit(from, in)
	}
	return from != nil
}

func (s *search) param(param *ssa.Parameter, in *frame) bool {
	index := ParamIndex(param)
	for ; in != nil; in = in.outer {
		if in.callee == param.Parent() {
			s.visit(in.call.Args[index], in.outer)
			return true
		}
	}
	if s.Local {
		return false
	}
	calls, open := s.Callers(param.Parent())
	for _, call := range calls {
		s.visit(call.Args[index], nil)
	}
	return !open
}

func (s *search) result(call *Call, index int, in *frame) bool {
	switch {
	case call.InPlace && index == 0:
		s.visit(call.Args[0], in)
		return true
	case s.Through != nil && s.Through(call):
		for _, arg := range call.Args {
			if _, constant := arg.(*ssa.Const); !constant {
				s.visit(arg, in)
			}
		}
		return true
	case s.Opaque && call.Func == nil:
		return false
	}
	callees, all := s.Callees(call)
	for _, callee := range callees {
		for _, ret := range s.Returns(callee) {
			s.visit(ret.Results[index], &frame{call, callee, in})
		}
	}
	return all
}

func (s *search) load(load *ssa.UnOp, in *frame) bool {
	if alloc := s.Cell(load.X); alloc != nil {
		stores := s.Reaching(alloc, load)
		for _, store := range stores {
			s.visit(store.Val, in)
		}
		return len(stores) > 0 && s.OnlyLoaded(alloc)
	}
	switch addr := load.X.(type) {
	case *ssa.Global:
		return s.member(addr.Object())
	case *ssa.FieldAddr:
		return s.member(FieldOf(addr))
	case *ssa.IndexAddr:
		return s.element(addr.X, in)
	}
	return false
}

func (s *search) member(obj types.Object) bool {
	stores := s.Stores(obj)
	for _, store := range stores {
		s.visit(store.Val, nil)
	}
	return len(stores) > 0 && !obj.Exported()
}

// Stores lists the assignments in this package to a field or a package-level variable.
func (p *Package) Stores(obj types.Object) []*ssa.Store {
	stores, known := p.stores[obj]
	if known {
		return stores
	}
	for _, access := range p.Accesses(obj) {
		switch access := access.(type) {
		case *ssa.Store:
			if global, ok := access.Addr.(*ssa.Global); ok && global.Object() == obj {
				stores = append(stores, access)
			}
		case *ssa.FieldAddr:
			if FieldOf(access) == obj {
				stores = append(stores, StoresAt(access)...)
			}
		}
	}
	p.stores[obj] = stores
	return stores
}

// loads lists the values that are read from a field or a package-level variable.
func (p *Package) loads(obj types.Object) []ssa.Value {
	var values []ssa.Value
	for _, access := range p.Accesses(obj) {
		switch access := access.(type) {
		case *ssa.UnOp, *ssa.Field:
			values = append(values, access.(ssa.Value))
		case *ssa.FieldAddr:
			for _, user := range *access.Referrers() {
				if load, ok := user.(*ssa.UnOp); ok {
					values = append(values, load)
				}
			}
		}
	}
	return values
}

// StoresAt lists the stores to the address of a field or an element.
func StoresAt(addr ssa.Value) []*ssa.Store {
	var stores []*ssa.Store
	for _, user := range *addr.Referrers() {
		if store, ok := user.(*ssa.Store); ok && store.Addr == addr {
			stores = append(stores, store)
		}
	}
	return stores
}

func (s *search) element(collection ssa.Value, in *frame) bool {
	if s.Whole {
		s.visit(collection, in)
		return true
	}
	if !s.Elements {
		return false
	}
	contents := s.contents(collection)
	for _, put := range contents.Puts {
		s.visit(put.Value, in)
	}
	return len(contents.Foreign) == 0
}

// Concrete lists the values of concrete type that an interface may hold, and the interfaces whose content is unknown.
func (p *Package) Concrete(v ssa.Value, how Back) []ssa.Value {
	how.Stop = func(v ssa.Value) bool {
		_, generic := types.Unalias(v.Type()).(*types.TypeParam)
		return !generic && !types.IsInterface(v.Type())
	}
	return p.Origins(v, how)
}

// WideGetter returns the call that reads from outside the untyped value, or the collection of them, that is asserted. It may be nil.
func (p *Package) WideGetter(assert *ssa.TypeAssert) *Call {
	for _, origin := range p.Origins(assert.X, Back{Whole: true}) {
		if call, _ := p.CallOf(origin); call != nil && call.Has(model.Wide) {
			return call
		}
	}
	return nil
}
