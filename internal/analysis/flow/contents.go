package flow

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/model"
)

// A Put adds an element to a slice or a map.
type Put struct {
	Value ssa.Value
	Key   ssa.Value       // nil for append
	Instr ssa.Instruction // the store, the update or the call to append
}

// Contents describes how a slice or a map is filled.
type Contents struct {
	Puts    []Put
	Made    []ssa.Value // nil constants, literals and calls to make
	Foreign []ssa.Value // collections that are filled out of sight
}

// Contents finds what is put into a collection.
func (p *Package) Contents(collection ssa.Value, how Back) Contents {
	var c Contents
	var appended ssa.Instruction
	members := map[types.Object]bool{}
	// Each spelling of the collection may be written through.
	how.Stop = func(alias ssa.Value) bool {
		c.Puts = append(c.Puts, p.puts(alias, appended)...)
		if member := Member(alias); member != nil && how.anyWriter && !members[member] {
			members[member] = true
			for _, load := range p.writtenThrough(member) {
				if load != alias {
					c.Puts = append(c.Puts, p.puts(load, appended)...)
				}
			}
		}
		return false
	}
	s := p.newSearch(how)
	var visit func(v ssa.Value, by ssa.Instruction)
	visit = func(v ssa.Value, by ssa.Instruction) {
		appended, s.found = by, nil
		s.visit(v, nil)
		for _, origin := range s.found {
			call, _ := p.CallOf(origin)
			switch made := origin.(type) {
			case *ssa.Slice:
				if _, literal := made.X.(*ssa.Alloc); literal && by == nil {
					c.Made = append(c.Made, made)
				}
				visit(made.X, by)
			case *ssa.Alloc:
			case *ssa.Const, *ssa.MakeSlice, *ssa.MakeMap:
				if by == nil {
					c.Made = append(c.Made, made)
				}
			default:
				switch {
				case call != nil && call.Builtin() == "append":
					visit(call.Args[0], by)
					visit(call.Args[1], call.Instr)
				case call != nil && call.Has(model.Keeps) && len(call.Args) == 1:
					visit(call.Args[0], by)
				default:
					c.Foreign = append(c.Foreign, origin)
				}
			}
		}
	}
	visit(collection, nil)
	return c
}

// contents is Contents as a part of a search, whose steps it takes. Each path through a value makes the same search again.
func (s *search) contents(collection ssa.Value) Contents {
	type question struct {
		collection    ssa.Value
		opaque, local bool
		spent         int
	}
	type answer struct {
		Contents
		spent int
	}
	found := Remember(s.Package, question{collection, s.Opaque, s.Local, *s.spent}, func() answer {
		contents := s.Contents(collection, Back{Opaque: s.Opaque, Local: s.Local, spent: s.spent, anyWriter: true})
		return answer{contents, *s.spent}
	})
	*s.spent = found.spent
	return found.Contents
}

// writtenThrough lists the loads of a field or a package-level variable by which an element is written.
func (p *Package) writtenThrough(member types.Object) []ssa.Value {
	type writingLoadsOf struct{ types.Object }
	return Remember(p, writingLoadsOf{member}, func() []ssa.Value {
		return slices.DeleteFunc(p.loads(member), func(load ssa.Value) bool { return len(p.puts(load, nil)) == 0 })
	})
}

// puts lists the writes to the elements of v, also through a variable that holds it.
func (p *Package) puts(v ssa.Value, appended ssa.Instruction) []Put {
	var puts []Put
	for _, user := range p.Users(v) {
		switch user := user.(type) {
		case *ssa.MapUpdate:
			if user.Map == v {
				puts = append(puts, Put{user.Value, user.Key, user})
			}
		case *ssa.IndexAddr:
			for _, store := range StoresAt(user) {
				if appended != nil {
					puts = append(puts, Put{Value: store.Val, Instr: appended})
				} else {
					puts = append(puts, Put{store.Val, user.Index, store})
				}
			}
		case *ssa.Store:
			if alloc := p.Cell(user.Addr); alloc != nil && user.Val == v && Loaded(v) == nil {
				for _, load := range p.Users(alloc) {
					if load, ok := load.(*ssa.UnOp); ok {
						puts = append(puts, p.puts(load, appended)...)
					}
				}
			}
		}
	}
	return puts
}
