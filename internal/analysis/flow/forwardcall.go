package flow

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

func (t *tracer) arguments(n node, call *Call) {
	for index, arg := range call.Args {
		if t.is(n, arg) {
			t.call(n, call, index, -1)
		}
	}
	// An iterator yields what it holds.
	if call.Func == nil && call.Instr.Common().Value == n.value && len(call.Args) == 1 {
		if yield := t.FunctionOf(call.Args[0]); yield != nil && len(yield.Params) > 0 {
			t.push(yield.Params[len(yield.Params)-1], n.state)
		}
	}
}

// call follows the traced value into a call. element is its place among variadic arguments, or -1.
func (t *tracer) call(n node, call *Call, index, element int) {
	switch call.Builtin() {
	case "":
	case "append", "min", "max":
		t.push(call.Result(0), n.state)
		return
	case "copy":
		t.hold(call.Args[0], n.state, call.Instr)
		return
	default:
		return
	}
	if call.Has(model.Keeps) || call.InPlace && index == 0 {
		t.push(call.Result(0), n.state)
	}
	if call.Has(model.Fills) && index > 0 {
		t.hold(call.Args[0], n.state, call.Instr)
	}
	if call.Has(model.Keeps|model.Fills) || call.Has(model.DecodesJSON) && t.Untyped {
		return
	}
	use := Use{Instr: call.Instr, Value: n.value, Call: call, Index: index}
	var known bool
	if use.How, known = t.usageOf(call, index, element); !known {
		t.enter(n, use)
		return
	}
	if call.Has(model.Prints) {
		use.Format = FormatOf(call, element)
	}
	if t.Untyped && call.Has(model.Equates) {
		use.How |= Compared
	}
	if t.text && call.Has(model.Prints) && use.How == 0 {
		// The verbs for text say nothing of how a number prints.
		use.How = Printed
	}
	if use.How == 0 && call.Has(model.Prints|model.OwnText) && syntax.Is(t.Same(n.value).Type(), types.IsInteger) {
		use.How = Spelled
	}
	if use.Is(Written|Encoded|Spelled) && !t.text && t.IsMessage(call) {
		use.How = Logged
	}
	if t.emit(n.state, use) {
		if t.push(call.Result(0), n.state); call.InPlace {
			t.hold(call.Args[0], n.state, call.Instr)
		}
	}
}

// enter follows an argument into the function that receives it.
func (t *tracer) enter(n node, use Use) {
	call := use.Call
	apply := func(param Param) {
		use.How, use.Remote = param.How, true
		// A function from a value to its text is a printer like any other.
		if use.How&(Printed|Encoded) != 0 && len(call.Args) == 1 && call.Instr.Common().Signature().Results().Len() == 1 && !t.text && !t.Local && t.IsMessage(call) {
			use.How &^= Printed | Encoded
		}
		if t.emit(n.state, use) {
			t.push(call.Result(0), n.state)
		}
		for i := range call.Instr.Common().Signature().Results().Len() {
			if param.Results&(1<<i) != 0 {
				t.push(call.Result(i), n.state)
			}
		}
	}
	callees, all := t.Callees(call)
	for _, callee := range callees {
		if t.Local {
			apply(t.ParamUsage(callee.Params[use.Index]))
			continue
		}
		inside := n.state
		inside.entered = true
		t.push(callee.Params[use.Index], inside)
		if from := (entry{call, n.entered}); !t.via[from][callee] {
			if t.via[from] == nil {
				t.via[from] = map[*ssa.Function]bool{}
			}
			t.via[from][callee] = true
			t.entries[callee] = append(t.entries[callee], from)
			for _, out := range t.exits[callee] {
				t.resume(from, out)
			}
		}
	}
	if param := t.CallSummary(call).Param(use.Index); param.Traced {
		apply(param)
	} else if !all {
		use.How, use.Remote = Passed, false
		if t.emit(n.state, use) {
			t.push(call.Result(0), n.state)
		}
	}
}

func (t *tracer) leave(n node, ret *ssa.Return) {
	for index, result := range ret.Results {
		if t.is(n, result) {
			t.exit(ret.Parent(), exit{index: index, state: n.state}, Use{How: Returned, Instr: ret, Value: n.value, Index: index})
		}
	}
}

// exit follows the value out of fn: back to the calls that brought it, or else to every caller.
func (t *tracer) exit(fn *ssa.Function, out exit, escape Use) {
	decl := t.DeclOf(fn)
	if fn.Parent() == nil && decl.Func != nil {
		if escape.Object = decl.Func; t.Approximate(decl.Func) {
			return
		}
		if t.text && describesError(decl.Func) {
			escape.How = Logged
			t.emit(out.state, escape)
			return
		}
	}
	switch {
	case t.Local:
		t.emit(out.state, escape)
	case slices.Contains(t.exits[fn], out):
	case out.entered:
		t.exits[fn] = append(t.exits[fn], out)
		for _, from := range t.entries[fn] {
			t.resume(from, out)
		}
	default:
		calls, open := t.Callers(fn)
		if open && t.Untyped {
			calls = slices.Concat(calls, t.IndirectCallers(fn))
		}
		for _, call := range calls {
			t.resume(entry{call: call}, out)
		}
		if open && !out.param && t.inTemplates(fn) {
			escape.How |= Printed | Reflected
		}
		if open {
			t.emit(out.state, escape)
		}
	}
}

func (t *tracer) resume(from entry, out exit) {
	out.entered = from.entered
	if out.param {
		t.hold(from.call.Args[out.index], out.state, from.call.Instr)
	} else {
		t.push(from.call.Result(out.index), out.state)
	}
}

// inTemplates reports whether fn is an entry of a template.FuncMap, whose results templates print.
func (p *Package) inTemplates(fn *ssa.Function) bool {
	listed := func(n ast.Node) bool {
		pair, ok := p.Parent(n).(*ast.KeyValueExpr)
		if !ok {
			return false
		}
		t := p.Info.TypeOf(p.Parent(pair).(ast.Expr))
		return model.Is(t, "text/template", "FuncMap")
	}
	if fn.Parent() != nil {
		return listed(fn.Syntax())
	}
	declared := p.DeclOf(fn).Func
	return declared != nil && slices.ContainsFunc(p.Mentioning(declared), func(decl *syntax.Decl) bool {
		return slices.ContainsFunc(p.UsesIn(decl, declared), func(id *ast.Ident) bool { return listed(id) })
	})
}
