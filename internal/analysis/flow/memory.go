package flow

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/model"
)

// A cell is a local variable that lives in memory, because it is captured or has its address taken.
type cell struct {
	users    []ssa.Instruction // also those in closures
	stores   []*ssa.Store
	enclosed []*ssa.Store // those in closures
	inBlock  map[*ssa.BasicBlock][]*ssa.Store
	reaching map[*ssa.BasicBlock][]*ssa.Store
}

// Cell returns the variable that addr points to, through any captures, or nil.
func (p *Package) Cell(addr ssa.Value) *ssa.Alloc {
	for {
		captured, ok := addr.(*ssa.FreeVar)
		if !ok {
			alloc, _ := addr.(*ssa.Alloc)
			return alloc
		}
		closure := p.closure(captured.Parent())
		if closure == nil {
			return nil
		}
		addr = closure.Bindings[slices.Index(captured.Parent().FreeVars, captured)]
	}
}

func (p *Package) cell(alloc *ssa.Alloc) *cell {
	c := p.cells[alloc]
	if c != nil {
		return c
	}
	c = &cell{inBlock: map[*ssa.BasicBlock][]*ssa.Store{}, reaching: map[*ssa.BasicBlock][]*ssa.Store{}}
	p.cells[alloc] = c
	var collect func(addr ssa.Value)
	collect = func(addr ssa.Value) {
		for _, user := range *addr.Referrers() {
			if closure, ok := user.(*ssa.MakeClosure); ok && closure.Fn.(*ssa.Function).Parent() != nil {
				collect(closure.Fn.(*ssa.Function).FreeVars[slices.Index(closure.Bindings, addr)])
				continue
			}
			c.users = append(c.users, user)
			if store, ok := user.(*ssa.Store); ok && store.Addr == addr {
				if c.stores = append(c.stores, store); store.Parent() != alloc.Parent() {
					c.enclosed = append(c.enclosed, store)
				}
				c.inBlock[store.Block()] = append(c.inBlock[store.Block()], store)
			}
		}
	}
	collect(alloc)
	return c
}

// Users lists the instructions that use v, also in closures and, for a package-level variable, in other functions.
func (p *Package) Users(v ssa.Value) []ssa.Instruction {
	if global, ok := v.(*ssa.Global); ok {
		return p.Accesses(global.Object())
	}
	if alloc := p.Cell(v); alloc != nil {
		return p.cell(alloc).users
	}
	if users := v.Referrers(); users != nil {
		return *users
	}
	return nil
}

// Reaching lists the stores whose value a load of a cell may see.
func (p *Package) Reaching(alloc *ssa.Alloc, load ssa.Instruction) []*ssa.Store {
	c := p.cell(alloc)
	if len(c.stores) < 2 {
		return c.stores
	}
	if store := p.lastStore(c, load.Block(), p.Order(load)); store != nil {
		return append([]*ssa.Store{store}, c.elsewhere(load, false)...)
	}
	if known, ok := c.reaching[load.Block()]; ok {
		return known
	}
	var found []*ssa.Store
	fromEntry, seen := false, map[*ssa.BasicBlock]bool{}
	for queue := []*ssa.BasicBlock{load.Block()}; len(queue) > 0; queue = queue[1:] {
		fromEntry = fromEntry || queue[0].Index == 0
		for _, edge := range p.Entries(queue[0]) {
			if seen[edge.From] {
				continue
			}
			seen[edge.From] = true
			if store := p.lastStore(c, edge.From, len(edge.From.Instrs)); store != nil {
				found = append(found, store)
			} else {
				queue = append(queue, edge.From)
			}
		}
	}
	found = append(found, c.elsewhere(load, fromEntry)...)
	c.reaching[load.Block()] = found
	return found
}

// elsewhere lists the stores in closures, which run at an unknown time, and with owner those of the variable's own function.
func (c *cell) elsewhere(load ssa.Instruction, owner bool) []*ssa.Store {
	stores := c.enclosed
	if owner {
		stores = c.stores
	}
	return slices.DeleteFunc(slices.Clone(stores), func(store *ssa.Store) bool { return store.Parent() == load.Parent() })
}

func (p *Package) lastStore(c *cell, block *ssa.BasicBlock, before int) *ssa.Store {
	stores := c.inBlock[block]
	i, _ := slices.BinarySearchFunc(stores, before, func(s *ssa.Store, order int) int { return p.Order(s) - order })
	if i == 0 {
		return nil
	}
	return stores[i-1]
}

// Loaded returns the address that v is loaded from, or nil.
func Loaded(v ssa.Value) ssa.Value {
	if load, ok := v.(*ssa.UnOp); ok && load.Op == token.MUL {
		return load.X
	}
	return nil
}

// A place describes an expression without effects, such as x.f[i] or len(x).
type place struct {
	op       string
	of, with ssa.Value
	member   types.Object
}

// Same returns one value for all the spellings of a variable, a field, an element
// or a number within a declaration. It disregards what is stored in between.
func (p *Package) Same(v ssa.Value) ssa.Value {
	if v.Parent() == nil {
		return v
	}
	state := p.funcs[p.body(p.DeclOf(v.Parent())).fn]
	if state.same == nil {
		state.same, state.places = map[ssa.Value]ssa.Value{}, map[place]ssa.Value{}
	}
	same := state.same[v]
	if same == nil {
		state.same[v] = v
		same = p.findSame(v, state.places)
		state.same[v] = same
	}
	return same
}

func (p *Package) findSame(v ssa.Value, places map[place]ssa.Value) ssa.Value {
	indexed := func(op string, of, index ssa.Value) place {
		if c, ok := index.(*ssa.Const); ok {
			return place{op: op + c.Name(), of: p.Same(of)}
		}
		return place{op: op, of: p.Same(of), with: p.Same(index)}
	}
	var key place
	switch v := v.(type) {
	case *ssa.FreeVar:
		if alloc := p.Cell(v); alloc != nil {
			return alloc
		}
	case *ssa.ChangeType:
		return p.Same(v.X)
	case *ssa.MakeInterface:
		return p.Same(v.X)
	case *ssa.TypeAssert:
		return p.Same(v.X)
	case *ssa.UnOp:
		if v.Op != token.MUL {
			return v
		}
		if alloc := p.Cell(v.X); alloc != nil && len(p.cell(alloc).stores) == 1 && p.Precedes(p.cell(alloc).stores[0], v) && p.OnlyLoaded(alloc) {
			return p.Same(p.cell(alloc).stores[0].Val)
		}
		key = place{op: "*", of: p.Same(v.X)}
		if field, ok := v.X.(*ssa.FieldAddr); ok {
			key = place{op: "*.", of: p.Same(field.X), member: FieldOf(field)}
		}
	case *ssa.FieldAddr:
		key = place{op: "&.", of: p.Same(v.X), member: FieldOf(v)}
	case *ssa.Field:
		key = place{op: ".", of: p.Same(v.X), member: FieldOf(v)}
		// On the way to an embedded method, go/ssa loads the whole struct first.
		if addr := Loaded(key.of); addr != nil {
			key.op, key.of = "*.", p.Same(addr)
		}
	case *ssa.IndexAddr:
		key = indexed("&[", v.X, v.Index)
	case *ssa.Lookup:
		key = indexed("[", v.X, v.Index)
	case *ssa.BinOp:
		if _, scaled := v.Y.(*ssa.Const); scaled && !IsComparison(v.Op) && v.X == p.Same(v.X) && Loaded(v.X) == nil {
			key = indexed(v.Op.String(), v.X, v.Y)
		}
	case *ssa.Extract:
		if call, _ := p.CallOf(v); v.Index == 0 && (call == nil || call.InPlace) {
			return p.Same(v.Tuple)
		}
	case *ssa.Call:
		switch call := p.calls[v]; {
		case call.InPlace:
			return p.Same(call.Args[0])
		case call.Builtin() == "len" || call.Op == model.Length:
			key = place{op: "len", of: p.Same(call.Args[0])}
		case len(call.Args) == 1 && call.Func != nil && call.Func.Signature().Recv() != nil &&
			(call.Has(model.Keeps) || call.Op == model.Same || call.Op == model.Abs || call.readsReflected()):
			key = place{op: "()", of: p.Same(call.Args[0]), member: call.Func}
		}
	}
	if key.op == "" {
		return v
	}
	if places[key] == nil {
		places[key] = v
	}
	return places[key]
}

// OnlyLoaded reports whether nothing can write a cell but its stores.
func (p *Package) OnlyLoaded(alloc *ssa.Alloc) bool {
	return !slices.ContainsFunc(p.cell(alloc).users, func(user ssa.Instruction) bool {
		switch user := user.(type) {
		case *ssa.UnOp:
			return false
		case *ssa.Store:
			return p.Cell(user.Addr) != alloc
		}
		return true
	})
}

// CallsOn lists the calls in v's declaration that take v, in any spelling, as an argument.
func (p *Package) CallsOn(v ssa.Value, in *ssa.Function) []*Call {
	if in == nil {
		return nil // a package-level variable or a constant is in no function
	}
	b := p.body(p.DeclOf(in))
	if b.callsOn == nil {
		b.callsOn = map[ssa.Value][]*Call{}
		for _, call := range b.calls {
			for _, arg := range call.Args {
				same := p.Same(arg)
				if list := b.callsOn[same]; len(list) == 0 || list[len(list)-1] != call {
					b.callsOn[same] = append(list, call)
				}
			}
		}
	}
	return b.callsOn[p.Same(v)]
}
