package flow

import (
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// visit follows a node to each instruction that may take the traced value from it.
func (t *tracer) visit(n node) {
	if n.store != nil {
		t.visitCell(n)
		return
	}
	for _, user := range t.readers(n.value) {
		if !t.holdsNoNumber(n.value, user) {
			t.follow(n, user)
		}
	}
}

// visitCell follows one store to a variable. Of many such stores, each looks only at the loads that the others have not reached.
func (t *tracer) visitCell(n node) {
	variable := node{value: n.value, state: n.state}
	users, visited := t.unreached[variable]
	if !visited {
		users = t.readers(n.value)
	}
	var unreached []ssa.Instruction
	for _, user := range users {
		_, isLoad := user.(*ssa.UnOp)
		switch {
		case t.holdsNoNumber(n.value, user):
		case isLoad && !t.reaches(n.store, t.Cell(n.value), user):
			unreached = append(unreached, user)
		default:
			t.follow(n, user)
		}
	}
	t.unreached[variable] = unreached
}

// reaches reports whether a load of a cell may see what a store put there.
func (p *Package) reaches(store *ssa.Store, alloc *ssa.Alloc, load ssa.Instruction) bool {
	inOtherClosure := store.Parent() != alloc.Parent() && store.Parent() != load.Parent()
	return inOtherClosure || slices.Contains(p.Reaching(alloc, load), store)
}

// readers is Users, less those that cannot run and those that only write an element.
func (p *Package) readers(v ssa.Value) []ssa.Instruction {
	const few = 16
	users := p.Users(v)
	isIdle := func(user ssa.Instruction) bool { return !p.Live(user.Block()) || onlyWritesElement(user) }
	filter := func() []ssa.Instruction { return slices.DeleteFunc(slices.Clone(users), isIdle) }
	if len(users) <= few {
		return filter()
	}
	type readersOf struct{ variable any }
	question := readersOf{v}
	if alloc := p.Cell(v); alloc != nil {
		question.variable = alloc
	} else if global, ok := v.(*ssa.Global); ok {
		question.variable = global.Object()
	}
	return Remember(p, question, filter)
}

// onlyWritesElement reports whether an instruction is there for nothing but assignments such as x[i] = v.
func onlyWritesElement(instr ssa.Instruction) bool {
	switch instr := instr.(type) {
	case *ssa.IndexAddr:
		return len(StoresAt(instr)) == len(*instr.Referrers())
	case *ssa.UnOp:
		users := *instr.Referrers()
		if instr.Op == token.MUL && len(users) == 1 {
			element, ok := users[0].(*ssa.IndexAddr)
			return ok && onlyWritesElement(element)
		}
	}
	return false
}
