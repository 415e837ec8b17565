package flow

import (
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A member is a field that holds the traced value, in every struct of its type.
type member struct {
	field *types.Var
	state
}

func (t *tracer) store(n node, store *ssa.Store) {
	if call, element := t.Variadic(store.Addr); call != nil {
		t.call(n, call, len(call.Args)-1, element)
	} else if alloc := t.Cell(store.Addr); alloc != nil {
		t.add(node{value: alloc, state: n.state, store: store})
	} else {
		t.hold(store.Addr, n.state, store)
	}
}

// Variadic returns the call whose variadic argument is stored at addr, and which argument.
func (p *Package) Variadic(addr ssa.Value) (*Call, int) {
	element, ok := addr.(*ssa.IndexAddr)
	if !ok {
		return nil, 0
	}
	array, ok := element.X.(*ssa.Alloc)
	if !ok {
		return nil, 0
	}
	// The arguments are stored in an array, whose one slice is the call's last argument.
	for _, user := range *array.Referrers() {
		slice, ok := user.(*ssa.Slice)
		if !ok || len(*slice.Referrers()) != 1 {
			continue
		}
		call := p.calls[(*slice.Referrers())[0]]
		if call != nil && call.Instr.Common().Signature().Variadic() && call.Args[len(call.Args)-1] == slice {
			index, _ := Int(element.Index)
			return call, int(index)
		}
	}
	return nil, 0
}

// hold notes that the traced value was put into holder by the instruction at,
// and so into whatever holder is a part or a copy of.
func (t *tracer) hold(holder ssa.Value, s state, at ssa.Instruction) {
	n := node{value: holder, state: s}
	if t.held[n] {
		return
	}
	t.held[n] = true
	if field := FieldOf(holder); field != nil {
		t.holdInField(holder, field, s, at)
		return
	}
	if _, tuple := holder.Type().(*types.Tuple); !tuple {
		t.add(n)
	}
	// A parameter that a closure captures is read from a variable.
	if param, ok := t.Same(holder).(*ssa.Parameter); ok && t.Cell(Loaded(holder)) != nil {
		t.hold(param, s, at)
	}
	// A map in a field is also the map that was put there, which may be a caller's.
	if _, isMap := holder.Type().Underlying().(*types.Map); isMap && t.Untyped && !t.Local && IsField(holder) {
		for _, store := range t.Stores(Member(holder)) {
			t.hold(store.Val, state{boxed: s.boxed}, at)
		}
	}
	switch holder := holder.(type) {
	case *ssa.Phi:
		for _, edge := range holder.Edges {
			t.hold(edge, s, at)
		}
	case *ssa.Parameter:
		index := ParamIndex(holder)
		if valuer := t.valuerOf(holder); valuer != nil {
			t.push(valuer.Params[0], state{})
		}
		t.exit(holder.Parent(), exit{index: index, param: true, state: s}, Use{How: Stored, Instr: at, Value: holder, Index: index})
	case *ssa.Global:
		t.holdGlobally(holder.Object(), holder, s, at)
		t.push(holder, state{boxed: s.boxed})
	case *ssa.Call:
		if call := t.calls[holder]; call.InPlace {
			t.hold(call.Args[0], s, at)
		}
	case *ssa.IndexAddr, *ssa.Index, *ssa.Slice, *ssa.Lookup, *ssa.UnOp, *ssa.Extract, *ssa.Next, *ssa.Range,
		*ssa.ChangeType, *ssa.MakeInterface, *ssa.TypeAssert:
		t.hold(*holder.(ssa.Instruction).Operands(nil)[0], s, at)
	}
}

// valuerOf returns the Value method that writes back to a database what Scan reads into its receiver, or nil.
func (t *tracer) valuerOf(filled *ssa.Parameter) *ssa.Function {
	if scan := filled.Parent(); t.Local || scan.Name() != "Scan" || scan.Signature.Recv() == nil || ParamIndex(filled) != 0 {
		return nil
	}
	method, _, _ := types.LookupFieldOrMethod(filled.Type(), true, nil, "Value")
	if value, ok := method.(*types.Func); ok {
		return t.Body(value.Origin())
	}
	return nil
}

func (t *tracer) holdInField(selection ssa.Value, field *types.Var, s state, at ssa.Instruction) {
	base := *selection.(ssa.Instruction).Operands(nil)[0]
	if t.Approximate(field) || t.approximateType(base.Type()) {
		return
	}
	if t.text && syntax.HasMethod(base.Type(), "Error") && syntax.Is(syntax.Element(field.Type()), types.IsString) {
		t.emit(s, Use{How: Logged, Instr: at, Value: selection})
		return
	}
	everywhere := member{field, state{boxed: s.boxed}}
	if owner := model.Named(base.Type()); t.Local || owner != nil && owner.Obj().Exported() {
		t.holdGlobally(field, selection, s, at)
	}
	if !t.Local && !t.members[everywhere] {
		t.members[everywhere] = true
		for _, access := range t.Accesses(field) {
			t.push(access.(ssa.Value), everywhere.state)
		}
	}
	if syntax.IsEncoded(selects(selection)) {
		s.boxed = true
		t.hold(base, s, at)
	}
}

func (t *tracer) holdGlobally(obj types.Object, holder ssa.Value, s state, at ssa.Instruction) {
	if (t.Local || t.IsPublic(obj)) && !t.Approximate(obj) {
		t.emit(s, Use{How: Stored, Instr: at, Value: holder, Object: obj})
	}
}
