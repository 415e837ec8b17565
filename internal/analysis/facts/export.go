package facts

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/bounds"
	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

type exporter struct {
	*flow.Package
	bounds    *bounds.Solver
	paths     *paths.Finder
	summaries map[types.Object]*flow.Summary
}

func export(pass *analysis.Pass, p *flow.Package) {
	solver := bounds.New(p)
	e := &exporter{p, solver, paths.New(p, solver), map[types.Object]*flow.Summary{}}
	for obj, approximate := range p.Declared {
		if approximate {
			e.of(obj).Approximate = true
		}
	}
	for _, decl := range p.Decls {
		// A summary is not worth running cgo for.
		if decl.Func != nil && decl.Func.Exported() && !syntax.UsesCgo(decl.File) {
			p.Focus = decl
			e.function(decl.Func)
		}
	}
	e.decoding()
	e.documents()
	for _, wide := range candidates.Wide(p) {
		for _, use := range wide.Uses.With(flow.Returned) {
			if result := e.result(use); result != nil {
				result.Wide = e.bounds.Result(use.Instr.Parent(), use.Index)
			}
		}
	}
	for _, narrow := range candidates.Narrow(p) {
		if narrow.Uses.How()&(flow.Precise|flow.Rounded) == 0 {
			e.mark(narrow.Uses, flow.Narrow)
		}
	}
	for _, constraint := range candidates.Constraints(p) {
		e.mark(constraint.Uses, flow.Constraint)
	}
	for obj, summary := range e.summaries {
		if obj.Exported() {
			pass.ExportObjectFact(obj, summary)
		}
	}
}

func (e *exporter) of(obj types.Object) *flow.Summary {
	if e.summaries[obj] == nil {
		e.summaries[obj] = new(flow.Summary)
	}
	return e.summaries[obj]
}

func grown[T flow.Param | flow.Result](list *[]T, index int) *T {
	for len(*list) <= index {
		*list = append(*list, *new(T))
	}
	return &(*list)[index]
}

// result returns the summary of the result, field or variable by which a value leaves the package, or nil.
func (e *exporter) result(use flow.Use) *flow.Result {
	_, isFunc := use.Object.(*types.Func)
	if use.Object == nil || use.Object.Pkg() != e.Types || isFunc && use.How&flow.Returned == 0 {
		return nil
	}
	return grown(&e.of(use.Object).Results, use.Index)
}

func (e *exporter) mark(uses flow.Uses, trait flow.Trait) {
	for _, use := range uses.With(flow.Returned | flow.Stored) {
		if result := e.result(use); result != nil {
			result.Traits |= trait
		}
	}
}

func (e *exporter) function(fn *types.Func) {
	if e.Exits(fn) {
		e.of(fn).Exits = true
	}
	e.hook(fn)
	if candidates.ReturnsMixed(e.Package, fn) {
		grown(&e.of(fn).Results, 0).Traits |= flow.Mixed
	}
	if candidates.ReturnsIntegerAsFloat(e.Package, fn) {
		grown(&e.of(fn).Results, 0).Traits |= flow.WasInteger
	}
	if candidates.ReturnsPlainDecoder(e.Package, fn) {
		grown(&e.of(fn).Results, 0).Traits |= flow.PlainDecoder
	}
	var term *evaluate.Term
	if e.isFormula(fn) {
		term = e.paths.Summarize(e.Body(fn))
	}
	if term == nil && candidates.ParsesFloat(e.Package, fn) {
		term = evaluate.NewInput(evaluate.Form{}, interval.All).Then(evaluate.Parse, evaluate.Float64)
	}
	if term != nil {
		grown(&e.of(fn).Results, 0).Term = term
	}
	params := slices.Collect(fn.Signature().Params().Variables())
	if recv := fn.Signature().Recv(); recv != nil {
		params = slices.Insert(params, 0, recv)
	}
	for i, param := range params {
		element := syntax.Element(param.Type())
		number, isNumber := model.NumberOf(element)
		traced := syntax.IsAny(element) || param != fn.Signature().Recv() && hasAnyField(element) || syntax.Is(element, types.IsFloat) || number.Binary
		checked := (isNumber || syntax.Is(param.Type(), types.IsInteger)) && e.isChecker(fn, param)
		cut := syntax.Is(param.Type(), types.IsInteger) && e.isCutter(fn, param)
		if !traced && !checked && !cut || e.Body(fn) == nil {
			continue
		}
		value, summary := e.Body(fn).Params[i], grown(&e.of(fn).Params, i)
		if traced {
			*summary = e.ParamUsage(value)
		}
		if checked {
			passes, fails := e.bounds.Check(value)
			summary.Passes, summary.Fails = &passes, &fails
		}
		if cut {
			e.cut(value, summary)
		}
	}
}

func hasAnyField(t types.Type) bool {
	fields, ok := t.Underlying().(*types.Struct)
	return ok && slices.ContainsFunc(slices.Collect(fields.Fields()), func(field *types.Var) bool {
		return field.Exported() && syntax.IsAny(syntax.Element(field.Type()))
	})
}

// shortBody is the most statements that a function has which only checks or converts a number.
const shortBody = 8

func (e *exporter) isShort(fn *types.Func) bool {
	return len(e.Declaring(fn).Node.(*ast.FuncDecl).Body.List) <= shortBody
}

// isFormula reports whether fn is a few statements that compute a number, with a float among its parameters or as its result.
func (e *exporter) isFormula(fn *types.Func) bool {
	isFloat := func(v *types.Var) bool {
		number, _ := model.NumberOf(v.Type())
		return number.Binary || syntax.Is(v.Type(), types.IsFloat)
	}
	sig := fn.Signature()
	if sig.Results().Len() == 0 || !e.isShort(fn) {
		return false
	}
	result := sig.Results().At(0)
	_, isBig := model.NumberOf(result.Type())
	takesFloat := slices.ContainsFunc(slices.Collect(sig.Params().Variables()), isFloat)
	computes := takesFloat && (isBig || syntax.Is(result.Type(), types.IsNumeric)) || isFloat(result) && sig.Params().Len() > 0
	return computes && e.Body(fn) != nil
}

// isChecker reports whether fn may be there to check the range of param.
func (e *exporter) isChecker(fn *types.Func, param *types.Var) bool {
	results := fn.Signature().Results()
	if !e.isShort(fn) || results.Len() > 1 ||
		results.Len() == 1 && !syntax.IsError(results.At(0).Type()) && !syntax.Is(results.At(0).Type(), types.IsBoolean) {
		return false
	}
	return slices.ContainsFunc(e.Uses(param), func(use *ast.Ident) bool {
		return syntax.Ancestor[*ast.BinaryExpr](e.Index, use) != nil || syntax.Ancestor[*ast.ReturnStmt](e.Index, use) != nil ||
			syntax.Ancestor[*ast.IfStmt](e.Index, use) != nil
	})
}

// isCutter reports whether fn may be there to convert param.
func (e *exporter) isCutter(fn *types.Func, param *types.Var) bool {
	results := fn.Signature().Results()
	return e.isShort(fn) && fn.Signature().Params().Len() == 1 && results.Len() == 1 &&
		syntax.Is(syntax.Deref(results.At(0).Type()), types.IsInteger) && len(e.Uses(param)) == 1
}

func (e *exporter) cut(param *ssa.Parameter, summary *flow.Param) {
	for _, use := range e.Trace(param, flow.Query{Local: true}).With(flow.Converted) {
		if to, ok := use.Instr.(*ssa.Convert); ok && !e.bounds.OfType(param.Type()).Within(e.bounds.OfType(to.Type())) {
			limits := e.bounds.OfType(to.Type())
			summary.Cut = &limits
		}
	}
}
