package candidates

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// RoundsIntegers reports whether a function of another package gives a 64-bit integer as a float64.
func RoundsIntegers(p *flow.Package, fn *types.Func) bool {
	return fn.Pkg() != p.Types && (p.Row(fn).Has(model.AsFloat) || p.Summary(fn).Result(0).Traits&flow.WasInteger != 0)
}

// ReturnsIntegerAsFloat is RoundsIntegers for a function of this package, which takes one value and converts it.
func ReturnsIntegerAsFloat(p *flow.Package, fn *types.Func) bool {
	sig := fn.Signature()
	if sig.Params().Len() != 1 || sig.Results().Len() == 0 || syntax.Kind(sig.Results().At(0).Type()) != types.Float64 {
		return false
	}
	if last := sig.Results().At(sig.Results().Len() - 1).Type(); sig.Results().Len() > 2 || sig.Results().Len() == 2 && !syntax.IsError(last) && syntax.Kind(last) != types.Bool {
		return false
	}
	if given := sig.Params().At(0).Type(); !types.IsInterface(given) && !syntax.Is64(given) || p.Body(fn) == nil {
		return false
	}
	wasInteger := func(origin ssa.Value) bool {
		if call, _ := p.CallOf(origin); call != nil {
			return call.Func != nil && RoundsIntegers(p, call.Func)
		}
		conversion, ok := origin.(*ssa.Convert)
		if !ok {
			return false
		}
		_, isComputed := conversion.X.(*ssa.BinOp)
		return syntax.Is64(conversion.X.Type()) && !isComputed && !isCompared(p, conversion.X)
	}
	return slices.ContainsFunc(p.Returns(p.Body(fn)), func(ret *ssa.Return) bool {
		return slices.ContainsFunc(p.Origins(ret.Results[0], flow.Back{Local: true}), wasInteger)
	})
}

func isCompared(p *flow.Package, integer ssa.Value) bool {
	return slices.ContainsFunc(p.Users(integer), func(user ssa.Instruction) bool {
		test, ok := user.(*ssa.BinOp)
		return ok && flow.IsComparison(test.Op)
	})
}

// ParsesFloat reports whether a function of this package takes only text, and may return what a parser of floats makes of text.
func ParsesFloat(p *flow.Package, fn *types.Func) bool {
	sig := fn.Signature()
	if sig.Recv() != nil || sig.Params().Len() != 1 || !syntax.Is(sig.Params().At(0).Type(), types.IsString) ||
		sig.Results().Len() == 0 || syntax.Kind(sig.Results().At(0).Type()) != types.Float64 || p.Body(fn) == nil {
		return false
	}
	return slices.ContainsFunc(p.Returns(p.Body(fn)), func(ret *ssa.Return) bool {
		return slices.ContainsFunc(p.Origins(ret.Results[0], flow.Back{Local: true}), func(origin ssa.Value) bool {
			call, _ := p.CallOf(origin)
			return call != nil && call.Has(model.Parses)
		})
	})
}
