package flow

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// An indirectCall is a call to a method of an interface, or to a function value.
type indirectCall struct {
	decl *syntax.Decl
	expr *ast.CallExpr
}

// IndirectCallers lists the calls through an interface or a function value that may run fn, and that Callers leaves out.
// A function value of unknown origin may be any function of its type that is used as a value.
func (p *Package) IndirectCallers(fn *ssa.Function) []*Call {
	var calls []*Call
	declared := p.DeclOf(fn).Func
	isMethod := fn.Signature.Recv() != nil
	if isMethod {
		calls = p.indirectCalls(declared.Name(), fn.Signature)
	}
	if fn.Parent() != nil || declared != nil && !isMethod && p.isUsedAsValue(declared) {
		calls = p.CallsToValues(fn.Signature)
	}
	direct, _ := p.Callers(fn)
	return slices.DeleteFunc(calls, func(call *Call) bool {
		callees, all := p.Callees(call)
		mayRun := slices.Contains(callees, fn) || !all && !isMethod
		return !mayRun || slices.Contains(direct, call)
	})
}

// CallsToValues lists the calls to function values of one type.
func (p *Package) CallsToValues(sig *types.Signature) []*Call { return p.indirectCalls("", sig) }

func (p *Package) isUsedAsValue(fn *types.Func) bool {
	return len(p.Mentioning(fn)) > 0 && !p.OnlyCalled(fn)
}

// indirectCalls lists the live calls to interface methods of a name, or without a name those to function values.
func (p *Package) indirectCalls(method string, sig *types.Signature) (calls []*Call) {
	if p.indirect == nil {
		p.indexIndirect()
	}
	for _, site := range p.indirect[indirectKey(method, sig)] {
		if !types.Identical(p.Info.TypeOf(site.expr.Fun).Underlying(), sig) {
			continue
		}
		for _, call := range p.body(site.decl).calls {
			common := call.Instr.Common()
			if common.Pos() == site.expr.Lparen && (common.IsInvoke() || call.Func == nil) && p.Live(call.Instr.Block()) {
				calls = append(calls, call)
			}
		}
	}
	return calls
}

func indirectKey(method string, sig *types.Signature) string {
	return fmt.Sprint(method, sig.Params().Len(), sig.Results().Len())
}

// indexIndirect goes by syntax, so that only the functions with a call of the right type are built.
func (p *Package) indexIndirect() {
	p.indirect = map[string][]indirectCall{}
	for _, decl := range p.Decls {
		for n := range ast.Preorder(decl.Node) {
			call, ok := n.(*ast.CallExpr)
			if !ok || !p.Info.Types[call.Fun].IsValue() {
				continue
			}
			sig, ok := p.Info.TypeOf(call.Fun).Underlying().(*types.Signature)
			if !ok {
				continue
			}
			method := ""
			if fn, named := p.Info.Uses[syntax.Name(call.Fun)].(*types.Func); named {
				if receiver := fn.Signature().Recv(); receiver == nil || !types.IsInterface(receiver.Type()) {
					continue
				}
				method = fn.Name()
			}
			key := indirectKey(method, sig)
			p.indirect[key] = append(p.indirect[key], indirectCall{decl, call})
		}
	}
}
