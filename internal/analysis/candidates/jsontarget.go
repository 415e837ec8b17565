package candidates

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// Untyped is the query that follows decoded data.
func Untyped(p *flow.Package) flow.Query {
	return flow.Query{Untyped: true, Through: func(use flow.Use) bool {
		assert, ok := use.Instr.(*ssa.TypeAssert)
		return ok && use.How == flow.Asserted && IsHandedOn(p, assert)
	}}
}

// IsHandedOn reports whether an arm of a type switch, or of a chain of assertions, puts its float64 back in an any, where it is decoded data again.
func IsHandedOn(p *flow.Package, assert *ssa.TypeAssert) bool {
	float := flow.Part(assert, 0)
	_, isArm := p.At(assert.Pos()).(*ast.CaseClause)
	isAlternative := func(user ssa.Instruction) bool {
		other, ok := user.(*ssa.TypeAssert)
		return ok && other.CommaOk && !syntax.Is(other.AssertedType, types.IsFloat)
	}
	if float == nil || !isArm && !slices.ContainsFunc(p.Users(assert.X), isAlternative) {
		return false
	}
	return slices.ContainsFunc(p.Users(float), func(user ssa.Instruction) bool {
		_, boxed := user.(*ssa.MakeInterface)
		return boxed
	})
}

// Filled lists what becomes of the numbers that a decode leaves in an any of its target,
// and the parameters by which code out of sight can pass a target of its own.
func Filled(p *flow.Package, decode *flow.Call, operand ssa.Value) (uses flow.Uses, given []*ssa.Parameter) {
	filling := Untyped(p)
	filling.Filled, filling.At = true, decode.Instr
	for _, target := range Targets(p, operand) {
		generic := holdsTypeParameter(target.Type()) && !flow.HoldsAny(target.Type())
		param, isParam := target.(*ssa.Parameter)
		switch {
		case generic && target.Parent() != nil:
			uses = append(uses, instantiated(p, target, filling)...)
		case isParam && types.IsInterface(param.Type()):
			given = append(given, param)
		case isReference(target.Type()) && flow.HoldsAny(target.Type()) && !holdsTyped(p, target, decode):
			uses = append(uses, p.Trace(target, filling)...)
		}
	}
	if outlivesCall(p, decode) {
		return uses, given
	}
	return uses.Where(func(use flow.Use) bool {
		return use.Instr == ssa.Instruction(decode.Instr) || p.MayFollow(decode.Instr, use.Instr)
	}), given
}

func holdsTypeParameter(t types.Type) bool {
	_, is := types.Unalias(syntax.Element(t)).(*types.TypeParam)
	return is || isUnconstrained(t)
}

// isUnconstrained reports whether a caller may choose any type for t, or for a part of it.
func isUnconstrained(t types.Type) bool {
	isOpen := func(t types.Type) bool {
		param, ok := types.Unalias(t).(*types.TypeParam)
		return ok && param.Underlying().(*types.Interface).Empty()
	}
	return syntax.Contains(t, isOpen, func(types.Type) bool { return false })
}

func isReference(t types.Type) bool {
	switch t.Underlying().(type) {
	case *types.Pointer, *types.Map:
		return true
	}
	return false
}

// Targets lists the values that an argument of type any may hold, also those passed through an interface or a function value.
func Targets(p *flow.Package, operand ssa.Value) []ssa.Value {
	var targets []ssa.Value
	add := func(untyped ssa.Value) {
		for _, target := range p.Concrete(untyped, flow.Back{}) {
			if !slices.Contains(targets, target) {
				targets = append(targets, target)
			}
		}
	}
	add(operand)
	for i := 0; i < len(targets); i++ {
		// A decoder goes through a pointer to an any that holds a pointer, as in Unmarshal(data, &target).
		if inner := addressedParameter(p, targets[i]); inner != nil {
			add(inner)
		}
		param, ok := targets[i].(*ssa.Parameter)
		if !ok || !types.IsInterface(param.Type()) {
			continue
		}
		for _, call := range p.IndirectCallers(param.Parent()) {
			add(call.Args[flow.ParamIndex(param)])
		}
	}
	return targets
}

// addressedParameter returns the parameter of type any that v is the address of, or nil.
func addressedParameter(p *flow.Package, v ssa.Value) *ssa.Parameter {
	variable := p.Cell(v)
	if variable == nil || len(flow.StoresAt(variable)) != 1 || !syntax.IsAny(syntax.Deref(variable.Type())) {
		return nil
	}
	param, _ := flow.StoresAt(variable)[0].Val.(*ssa.Parameter)
	return param
}

// IsPublished reports whether a function is there for other modules to call. Callers in this module report their own targets.
func IsPublished(p *flow.Package, fn *ssa.Function) bool {
	return isForImporters(p, fn) && !strings.Contains("/"+p.Types.Path()+"/", "/internal/")
}

func isForImporters(p *flow.Package, fn *ssa.Function) bool {
	declared := p.DeclOf(fn).Func
	return declared != nil && fn.Parent() == nil && p.IsPublic(declared) && len(p.Mentioning(declared)) == 0
}

// instantiated follows a target whose type is a type parameter from the callers on, since they know its type.
// If they are all in other packages, where no fix could reach the decode, the target is handed out.
func instantiated(p *flow.Package, target ssa.Value, filling flow.Query) (uses flow.Uses) {
	if fn := target.Parent(); isForImporters(p, fn) && fn.Signature.Recv() == nil && isUnconstrained(target.Type()) {
		return p.Trace(target, filling).With(flow.Returned | flow.Stored)
	}
	callers, _ := p.Callers(target.Parent())
	for _, caller := range callers {
		data, query := caller.Result(0), Untyped(p)
		if param, ok := target.(*ssa.Parameter); ok {
			data, query = caller.Args[flow.ParamIndex(param)], filling
		}
		if data != nil && flow.HoldsAny(data.Type()) {
			uses = append(uses, p.Trace(data, query)...)
		}
	}
	return uses
}

// outlivesCall reports whether a method keeps something untyped in its receiver after a decode, which its next call then starts with.
func outlivesCall(p *flow.Package, decode *flow.Call) bool {
	method := decode.Instr.Parent()
	if method.Signature.Recv() == nil || len(method.Params) == 0 {
		return false
	}
	for _, user := range p.Users(method.Params[0]) {
		if field, ok := user.(*ssa.FieldAddr); ok && flow.HoldsAny(field.Type()) {
			for _, store := range flow.StoresAt(field) {
				if p.Precedes(decode.Instr, store) {
					return true
				}
			}
		}
	}
	return false
}

// holdsTyped reports whether every any in the target holds a pointer already, which decoding fills instead.
func holdsTyped(p *flow.Package, target ssa.Value, decode *flow.Call) bool {
	if field := flow.FieldOf(target); field != nil && syntax.IsAny(field.Type()) {
		return slices.ContainsFunc(p.Stores(field), func(store *ssa.Store) bool {
			return p.Precedes(store, decode.Instr) && p.Same(store.Addr) == p.Same(target) && storesTyped(p, store)
		})
	}
	alloc := p.Cell(target)
	if alloc == nil {
		return false
	}
	var stores []*ssa.Store
	switch t := syntax.Deref(alloc.Type()).Underlying().(type) {
	case *types.Interface:
		stores = flow.StoresAt(alloc)
	case *types.Struct:
		for field := range t.Fields() {
			set := storesToField(p, alloc, field)
			if flow.HoldsAny(field.Type()) && (len(set) == 0 || !syntax.IsAny(field.Type())) {
				return false
			} else if syntax.IsAny(field.Type()) {
				stores = append(stores, set...)
			}
		}
	}
	return len(stores) > 0 && !slices.ContainsFunc(stores, func(store *ssa.Store) bool { return !storesTyped(p, store) })
}

func storesToField(p *flow.Package, variable *ssa.Alloc, field *types.Var) (stores []*ssa.Store) {
	users := p.Users(variable)
	// A literal may be built apart, and then copied in.
	if copies := flow.StoresAt(variable); len(copies) == 1 && p.Cell(flow.Loaded(copies[0].Val)) != nil {
		users = slices.Concat(users, p.Users(flow.Loaded(copies[0].Val)))
	}
	for _, user := range users {
		if addr, ok := user.(*ssa.FieldAddr); ok && flow.FieldOf(addr) == field.Origin() {
			stores = append(stores, flow.StoresAt(addr)...)
		}
	}
	return stores
}

// storesTyped reports whether a store puts a pointer to a typed value in an any, or what a caller or reflection chose to put there.
func storesTyped(p *flow.Package, store *ssa.Store) bool {
	for _, v := range p.Concrete(store.Val, flow.Back{}) {
		_, isPointer := v.Type().Underlying().(*types.Pointer)
		isGiven := flow.IsParameter(v) && types.IsInterface(v.Type())
		made, _ := p.CallOf(v)
		isReflected := made != nil && made.Func != nil && made.Func.FullName() == "(reflect.Value).Interface"
		if !isGiven && !isReflected && (!isPointer || flow.HoldsAny(v.Type())) {
			return false
		}
	}
	return true
}
