package ctytype

import (
	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/api"
	"github.com/precisionvet/precisionvet/internal/flow"
	"github.com/precisionvet/precisionvet/internal/rule"
	"github.com/precisionvet/precisionvet/internal/source"
	"github.com/precisionvet/precisionvet/internal/syntax"
)

const strip = "WithoutOptionalAttributesDeep"

// constraints finds a type with optional attributes that becomes the type of a value.
func constraints(p *rule.Pass) {
	for _, constraint := range source.Constraints(p.Package) {
		for _, use := range constraint.Uses {
			if use.Call == nil || !use.Call.Has(api.TypesValue) || !syntax.HasMethod(use.Value.Type(), strip) || isPlain(p, use) {
				continue
			}
			expr, args := p.Operands(use.Call)
			if args == nil || p.Reported(expr) || comesWithError(p, use.Call) {
				continue
			}
			f := p.Edit.New("Strip the optional marks", nil)
			f.Wrap(args[0].Expr, "$0."+strip+"()")
			related := rule.Related{Pos: constraint.Value.Pos(), Message: "the constraint comes from here"}
			if constraint.Call != nil {
				related.Pos = constraint.Call.Instr.Pos()
			}
			p.Found(expr, "constraint", syntax.Quote(expr)+" keeps the optional marks that converted values lose, "+
				`so a map of both panics with "inconsistent map element types"`, related, f)
		}
	}
}

// isPlain reports whether the code has found the type to be primitive, or some particular one.
func isPlain(p *rule.Pass, use flow.Use) bool {
	return p.Guarded(use.Instr.Block(), func(cond flow.Cond) bool {
		dynamic, tested := source.TestsDynamic(p.Package, cond, use.Value)
		_, _, equal, compares := flow.Equality(cond)
		return tested && (compares && equal || !compares && cond.True && !dynamic)
	})
}

// comesWithError reports whether the value is only returned beside a failure, where nobody collects it.
func comesWithError(p *rule.Pass, call *flow.Call) bool {
	value := call.Result(0)
	if value == nil {
		return true
	}
	for _, user := range p.Users(value) {
		ret, ok := user.(*ssa.Return)
		if !ok || !p.Ranges.Fails(ret) {
			return false
		}
	}
	return true
}
