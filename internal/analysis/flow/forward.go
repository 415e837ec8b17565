package flow

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// MaxSteps is the most values that one trace visits.
const MaxSteps = 500_000

// A Query says what a trace follows.
type Query struct {
	// Untyped means that the value is decoded data, with a float64 wherever its type has an any.
	Untyped bool

	// Filled means that the value is a pointer or a map that is written
	// through, so that whatever it was taken from changes too.
	Filled bool

	// At is the instruction that fills the value, or else the one use of it to start from.
	At ssa.Instruction

	// Local keeps the trace out of callers and fields, and takes callees by their summaries.
	Local bool

	// Inside keeps the trace from returning to the callers of the function where it begins.
	Inside bool

	// Through makes the trace go on with the result of a use.
	Through func(Use) bool

	text  bool           // the value is printed text, whose own printing is not looked into
	until func(Use) bool // accepts a use that settles the question, and so ends the trace
}

// A node is a value that is or holds the traced one.
type node struct {
	value ssa.Value
	state
	store *ssa.Store // for a cell: how the traced value got in
}

type state struct {
	boxed   bool // inside an exported field of a struct
	entered bool // reached through a call, to which a return goes back
}

// An entry is a call through which the trace went into a function.
type entry struct {
	call    *Call
	entered bool
}

// An exit is a way out of an entered function: a result, or a parameter that is written through.
type exit struct {
	index int
	param bool
	state
}

type tracer struct {
	*Package
	Query
	element types.Type // of the traced value
	queue   []node
	seen    map[node]bool
	held    map[node]bool
	members map[member]bool
	scalars map[ssa.Value][]ssa.Value // for decoded data: the outcomes of the tests whether it is a string or a bool
	entries map[*ssa.Function][]entry
	exits   map[*ssa.Function][]exit
	via     map[entry]map[*ssa.Function]bool
	uses    Uses
	emitted map[Use]bool
	settled bool

	unreached map[node][]ssa.Instruction // for a cell: the loads that no traced store has reached yet
}

// Trace lists what happens to v, and to every copy of it and collection that holds it.
func (p *Package) Trace(v ssa.Value, query Query) Uses {
	uses, _ := p.Follow(v, query)
	return uses
}

// Follow is Trace, and also returns those copies and collections.
func (p *Package) Follow(v ssa.Value, query Query) (uses Uses, holders []ssa.Value) {
	if v == nil {
		return nil, nil
	}
	t := &tracer{
		Package: p, Query: query, element: syntax.Element(v.Type()),
		seen: map[node]bool{}, held: map[node]bool{}, members: map[member]bool{}, emitted: map[Use]bool{},
		scalars: map[ssa.Value][]ssa.Value{}, unreached: map[node][]ssa.Instruction{},
		entries: map[*ssa.Function][]entry{}, exits: map[*ssa.Function][]exit{}, via: map[entry]map[*ssa.Function]bool{},
	}
	switch {
	case query.Filled:
		t.hold(v, state{}, query.At)
	case query.At != nil:
		t.follow(node{value: v}, query.At)
	default:
		t.push(v, state{entered: query.Inside})
	}
	for steps := 0; len(t.queue) > 0 && !t.settled; steps++ {
		if steps == MaxSteps {
			p.Exhausted = append(p.Exhausted, p.Focus.Node.Pos())
			break
		}
		n := t.queue[0]
		t.queue, holders = t.queue[1:], append(holders, n.value)
		t.visit(n)
	}
	return t.uses, holders
}

func (t *tracer) push(v ssa.Value, s state) { t.add(node{value: v, state: s}) }

func (t *tracer) add(n node) {
	if n.value == nil || t.seen[n] {
		return
	}
	t.seen[n] = true
	if _, constant := n.value.(*ssa.Const); !constant && !t.approximateType(n.value.Type()) {
		t.queue = append(t.queue, n)
	}
}

// emit records a use, and reports whether the trace goes on with its result.
func (t *tracer) emit(s state, use Use) bool {
	if s.boxed {
		// Only an encoder or a template looks inside a struct unasked.
		if use.How&Encoded == 0 && use.How&(Printed|Reflected) != Printed|Reflected {
			return false
		}
		use.How &= Encoded | Printed | Reflected
	}
	if use.How == 0 || use.Instr == nil {
		return false
	}
	if !t.emitted[use] {
		t.emitted[use] = true
		t.uses = append(t.uses, use)
		t.settled = t.settled || t.until != nil && t.until(use)
	}
	return t.Through != nil && t.Through(use)
}

// is reports whether an operand is the node's value.
func (t *tracer) is(n node, operand ssa.Value) bool {
	if global, ok := operand.(*ssa.Global); ok {
		traced, ok := n.value.(*ssa.Global)
		return ok && traced.Object() == global.Object()
	}
	if alloc := t.Cell(operand); alloc != nil {
		return alloc == t.Cell(n.value)
	}
	return operand == n.value
}

func (t *tracer) follow(n node, user ssa.Instruction) {
	use := func(how Usage) {
		if t.emit(n.state, Use{How: how, Instr: user, Value: n.value}) {
			t.push(user.(ssa.Value), n.state)
		}
	}
	switch user := user.(type) {
	case *ssa.Phi, *ssa.ChangeType, *ssa.ChangeInterface, *ssa.MakeInterface, *ssa.SliceToArrayPointer:
		t.push(user.(ssa.Value), n.state)
	case *ssa.Slice:
		t.take(n, user.X, user)
	case *ssa.IndexAddr:
		t.take(n, user.X, user)
	case *ssa.Index:
		t.take(n, user.X, user)
	case *ssa.Lookup:
		if t.take(n, user.X, Part(user, 0)); t.is(n, user.Index) {
			t.emit(n.state, Use{How: Keyed, Instr: user, Value: n.value})
		}
	case *ssa.Range:
		for _, next := range *user.Referrers() {
			t.push(Part(next.(ssa.Value), 2), n.state)
		}
	case *ssa.Field, *ssa.FieldAddr:
		if field := FieldOf(user.(ssa.Value)); t.Untyped && !n.boxed && syntax.IsEncoded(selects(user.(ssa.Value))) && HoldsAny(field.Type()) {
			t.push(user.(ssa.Value), n.state)
		}
	case *ssa.TypeAssert:
		t.assert(n, user)
	case *ssa.UnOp:
		if user.Op == token.XOR {
			use(Computed)
		} else {
			t.push(Part(user, 0), n.state)
		}
	case *ssa.BinOp:
		switch {
		case IsComparison(user.Op):
			if !IsNil(user.X) && !IsNil(user.Y) {
				t.emit(n.state, Use{How: Compared, Instr: user, Value: n.value})
			}
		case syntax.Is(user.Type(), types.IsString):
			t.push(user, n.state)
		default:
			use(Computed)
		}
	case *ssa.Convert, *ssa.MultiConvert:
		switch to := user.(ssa.Value); {
		case syntax.Is(n.value.Type(), types.IsFloat) && syntax.Is(to.Type(), types.IsInteger):
			use(MadeInteger)
		case syntax.Is(n.value.Type(), types.IsInteger):
			use(Converted)
		default:
			t.push(to, n.state)
		}
	case *ssa.Store:
		if t.is(n, user.Val) {
			t.store(n, user)
		}
	case *ssa.MapUpdate:
		if t.is(n, user.Key) {
			t.emit(n.state, Use{How: Keyed, Instr: user, Value: n.value})
		} else if t.is(n, user.Value) {
			t.hold(user.Map, n.state, user)
		}
	case *ssa.Send:
		if t.is(n, user.X) {
			t.hold(user.Chan, n.state, user)
		}
	case *ssa.Return:
		t.leave(n, user)
	case *ssa.Panic:
		t.emit(n.state, Use{How: Logged, Instr: user, Value: n.value})
	case *ssa.MakeClosure:
		// A method value: its calls take the traced value as their receiver.
		for _, caller := range *user.Referrers() {
			if call := t.calls[caller]; call != nil && call.Func != nil && call.Instr.Common().Value == user {
				t.call(n, call, 0, -1)
			}
		}
	case ssa.CallInstruction:
		t.arguments(n, t.calls[user])
	case *ssa.Select:
		t.emit(n.state, Use{How: Passed, Instr: user, Value: n.value})
	}
}

// IsComparison reports whether op is ==, !=, <, <=, > or >=.
func IsComparison(op token.Token) bool { return op.Precedence() == token.EQL.Precedence() }

// take follows the value from a collection to a part of it.
func (t *tracer) take(n node, from, to ssa.Value) {
	if t.is(n, from) {
		t.push(to, n.state)
	}
}

func (t *tracer) assert(n node, assert *ssa.TypeAssert) {
	to, result := syntax.Element(assert.AssertedType), Part(assert, 0)
	_, isStruct := to.Underlying().(*types.Struct)
	if !t.Untyped {
		if types.IsInterface(to) || types.Identical(to, t.element) || isStruct && n.boxed {
			t.push(result, n.state)
		}
		return
	}
	if types.Identical(assert.AssertedType, types.Typ[types.Float64]) && !n.boxed {
		if t.emit(n.state, Use{How: Asserted, Instr: assert, Value: n.value}) {
			t.push(result, n.state)
		}
	} else if syntax.Is(assert.AssertedType, types.IsString|types.IsBoolean) {
		// A decode that comes after the test may fill the same variable.
		if assert.CommaOk && (t.At == nil || !t.Precedes(assert, t.At)) {
			t.scalars[t.Same(assert.X)] = append(t.scalars[t.Same(assert.X)], Part(assert, 1))
		}
	} else if HoldsAny(to) {
		t.push(result, n.state)
	} else if methods, ok := to.Underlying().(*types.Interface); ok && (methods.NumMethods() == 0 || methods.NumMethods() == 1 && methods.Method(0).Name() == "String") {
		// A type parameter may be float64, and a json.Number is a Stringer.
		t.emit(n.state, Use{How: Reflected, Instr: assert, Value: n.value})
	}
}

// holdsNoNumber reports whether decoded data is known to be a string, a bool or nil where it is used.
func (t *tracer) holdsNoNumber(v ssa.Value, user ssa.Instruction) bool {
	if len(t.scalars) == 0 || t.scalars[t.Same(v)] == nil {
		return false
	}
	return t.Guarded(user.Block(), func(cond Cond) bool {
		if x, y, equal, ok := Equality(cond); ok {
			return equal && IsNil(y) && t.Same(x) == t.Same(v)
		}
		return cond.True && slices.Contains(t.scalars[t.Same(v)], cond.Value)
	})
}

// HoldsAny reports whether decoding JSON into t can leave a number in an any.
func HoldsAny(t types.Type) bool {
	return syntax.Contains(t, syntax.IsAny, func(t types.Type) bool {
		return model.Named(t) != nil && syntax.HasMethod(t, "UnmarshalJSON")
	})
}
