package flow

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// Callees returns the bodies in this package that c may run, and whether those are all.
func (p *Package) Callees(c *Call) (bodies []*ssa.Function, all bool) {
	common := c.Instr.Common()
	switch {
	case c.Role != 0 || c.Op != model.NoOp || c.Makes != "" || c.Builtin() != "":
		return nil, false
	case common.IsInvoke():
		return p.implementations(c.Func, common.Value.Type()), false
	case c.Func != nil:
		if body := p.Body(c.Func); body != nil {
			return []*ssa.Function{body}, true
		}
		return nil, false
	}
	if c.targets == nil {
		c.targets = p.targetsOf(c)
	}
	return c.targets.bodies, c.targets.all
}

// targets are the functions that a function value may be.
type targets struct {
	bodies []*ssa.Function
	all    bool
}

func (p *Package) targetsOf(c *Call) *targets {
	var bodies []*ssa.Function
	all := true
	for _, origin := range p.Origins(c.Instr.Common().Value, Back{Elements: true, Opaque: true}) {
		if body := p.FunctionOf(origin); body != nil && len(body.Params) == len(c.Args) {
			bodies = append(bodies, body)
		} else {
			all = false
		}
	}
	return &targets{bodies, all && len(bodies) > 0}
}

// FunctionOf returns the body in this package of a function value, or nil.
func (p *Package) FunctionOf(v ssa.Value) *ssa.Function {
	if closure, ok := v.(*ssa.MakeClosure); ok {
		v = closure.Fn
	}
	fn, _ := v.(*ssa.Function)
	if fn == nil || fn.Parent() != nil {
		return fn
	}
	return p.Body(Object(fn))
}

func (p *Package) implementations(method *types.Func, of types.Type) (bodies []*ssa.Function) {
	if p.methods == nil {
		p.methods, p.implementing = map[string][]*types.Func{}, map[interfaceMethod][]*ssa.Function{}
		for _, decl := range p.Decls {
			if decl.Func != nil && decl.Func.Signature().Recv() != nil {
				p.methods[decl.Name()] = append(p.methods[decl.Name()], decl.Func)
			}
		}
	}
	wanted, _ := of.Underlying().(*types.Interface)
	key := interfaceMethod{wanted, method.Name()}
	if known, ok := p.implementing[key]; ok {
		return known
	}
	for _, fn := range p.methods[method.Name()] {
		if types.Implements(types.NewPointer(syntax.Deref(fn.Signature().Recv().Type())), wanted) {
			if body := p.Body(fn); body != nil {
				bodies = append(bodies, body)
			}
		}
	}
	p.implementing[key] = bodies
	return bodies
}

type interfaceMethod struct {
	of   *types.Interface
	name string
}

type callers struct {
	calls []*Call
	open  bool
}

// Callers returns the live calls to fn in this package, and whether there may be others.
func (p *Package) Callers(fn *ssa.Function) (calls []*Call, open bool) {
	if known := p.callers[fn]; known != nil {
		return known.calls, known.open
	}
	found := &callers{open: true}
	p.callers[fn] = found
	switch decl := p.DeclOf(fn); {
	case fn.Parent() != nil:
		var value ssa.Value = fn
		if closure := p.closure(fn); closure != nil {
			value = closure
		}
		uses, holders := p.Follow(value, Query{})
		for _, holder := range holders {
			for _, user := range p.Users(holder) {
				if call := p.calls[user]; call != nil && call.Instr.Common().Value == holder && len(call.Args) == len(fn.Params) && !slices.Contains(found.calls, call) &&
					types.Identical(call.Instr.Common().Signature(), fn.Signature) {
					found.calls = append(found.calls, call)
				}
			}
		}
		found.open = len(found.calls) == 0 || uses.How()&Escaped != 0
	case decl.Func != nil:
		for _, caller := range p.Mentioning(decl.Func) {
			found.calls = append(found.calls, p.body(caller).callsTo[decl.Func]...)
		}
		found.open = p.IsPublic(decl.Func) || !p.OnlyCalled(decl.Func)
	}
	found.calls = slices.DeleteFunc(found.calls, func(c *Call) bool { return !p.Live(c.Instr.Block()) })
	return found.calls, found.open
}
