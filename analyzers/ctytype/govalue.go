package ctytype

// gocty makes a list of a Go slice, and a map of a Go map, though the cty values in them may have any type.
// The fix turns the panic into the error that the call can return.
//
//	ty, err := gocty.ImpliedType(rules)
//	value, err := gocty.ToCtyValue(rules, ty) // becomes toCtyValue(rules, ty)

import (
	"go/types"
	"reflect"
	"slices"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

func goValues(p *report.Pass) {
	for call := range p.CallsTo(func(fn *types.Func) bool { return fn.Pkg() != p.Types && p.Row(fn).Op == model.FromGo }) {
		expr := p.Syntax(call)
		if expr == nil || !leavesTypesOpen(p, call) {
			continue
		}
		for _, value := range p.Concrete(call.Args[0], flow.Back{}) {
			if !collectsValues(value.Type(), false, map[visit]bool{}) {
				continue
			}
			c := report.Candidate{
				Kind: mixedKind, Loss: panicAt(p, call, `"a" and true panic with "inconsistent element types"`, false),
				What:  syntax.Quote(expr) + " makes one collection of cty values that may have any type",
				Way:   []report.Place{{Pos: value.Pos(), Message: "the Go value comes from here"}},
				Fixes: report.One(func() *fix.Fix { return returnPanic(p, call) }),
			}
			if slices.ContainsFunc(p.CallsIn(call.Instr.Parent()), func(other *flow.Call) bool { return other.Builtin() == "recover" }) {
				c.Checked = "the function recovers from the panic"
			}
			p.Consider(c)
		}
	}
}

// leavesTypesOpen reports whether the wanted type may be dynamic in some part, as the one that gocty implies for a cty.Value is.
func leavesTypesOpen(p *report.Pass, call *flow.Call) bool {
	derives := func(call *flow.Call) bool { return call.Has(model.DerivesType) }
	for _, origin := range p.Origins(call.Args[1], flow.Back{Through: derives}) {
		if made, _ := p.CallOf(origin); candidates.IsDynamic(origin) || made != nil && made.Op == model.TypeOfGo {
			return true
		}
	}
	return false
}

type visit struct {
	typ          types.Type
	inCollection bool
}

// collectsValues reports whether t has a cty.Value somewhere inside a slice or a map.
func collectsValues(t types.Type, inCollection bool, seen map[visit]bool) bool {
	if model.Is(t, model.Cty, "Value") {
		return inCollection
	}
	if seen[visit{t, inCollection}] {
		return false
	}
	seen[visit{t, inCollection}] = true
	switch t := t.Underlying().(type) {
	case *types.Pointer:
		return collectsValues(t.Elem(), inCollection, seen)
	case interface{ Elem() types.Type }:
		return collectsValues(t.Elem(), true, seen)
	case *types.Struct:
		for i := range t.NumFields() {
			if reflect.StructTag(t.Tag(i)).Get("cty") != "" && collectsValues(t.Field(i).Type(), inCollection, seen) {
				return true
			}
		}
	}
	return false
}

func returnPanic(p *report.Pass, call *flow.Call) *fix.Fix {
	f := p.Edit.New("Return an error where the types disagree", model.Named(call.Args[1].Type()).Obj().Pkg())
	f.From = call.Func.Pkg()
	reference := f.Reference(p.Syntax(call), call.Func)
	if reference == nil {
		return nil
	}
	f.Prove()
	f.Replace(reference, f.Use(reference.Pos(), fix.Helper{Name: "toCtyValue", Code: `
// NAME is gocty.ToCtyValue, with an error where that panics on elements of unlike types.
func NAME(v any, ty @lib.Type) (value @lib.Value, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = @fmt.Errorf("cannot convert %T: %v", v, cause)
		}
	}()
	return @from.ToCtyValue(v, ty)
}`}))
	return f
}
