package floatprec

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/bounds"
	"github.com/precisionvet/precisionvet/internal/analysis/exact"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// integers finds a 64-bit integer that goes through float64 into a big number.
func integers(p *report.Pass) {
	makings(p, func(m *making) {
		float, exponent := m.Operand(), 0
		if m.FromScaled != "" {
			float, exponent = unscaled(float)
		}
		// A float that is kept in a field or an interface has become the program's own kind of number.
		isKept := func(v ssa.Value) bool { return flow.Member(v) != nil || types.IsInterface(v.Type()) }
		for _, origin := range p.Origins(float, flow.Back{Stop: isKept}) {
			integer := bounds.Converted(origin)
			if integer == nil || !syntax.Is(integer.Type(), types.IsInteger) || !isWide(p, integer, origin.(ssa.Instruction)) {
				continue
			}
			// A public helper that gives floats is right for its other callers.
			if helper := p.DeclOf(origin.Parent()).Func; helper != nil && origin.Parent() != m.Instr.Parent() && p.IsPublic(helper) && isForFloats(p, origin.(ssa.Instruction)) {
				continue
			}
			conversion := p.ConversionAt(origin.(ssa.Instruction))
			uses := outcome(p, m.Call)
			sink := slices.IndexFunc(uses, matters)
			if conversion == nil || sink < 0 {
				continue
			}
			f, node := m.fromInteger(p, conversion, exponent, uses)
			if p.Reported(node) {
				continue
			}
			witness := witness53
			if syntax.Kind(origin.Type()) == types.Float32 {
				witness = "16777217 becomes 16777216"
			}
			p.Found(node, "integer", fmt.Sprintf("%s rounds the integer before %s sees it: %s", syntax.Quote(conversion), m.Func.Name(), witness),
				report.Sink(uses[sink]), f)
		}
	})
}

// unscaled takes a constant power of ten off a product or a quotient.
func unscaled(v ssa.Value) (ssa.Value, int) {
	if op, ok := v.(*ssa.BinOp); ok && (op.Op == token.MUL || op.Op == token.QUO) {
		scale, _ := flow.Int(op.Y)
		if zeros, ok := strings.CutPrefix(strconv.FormatInt(scale, 10), "1"); ok && zeros != "" && strings.Trim(zeros, "0") == "" {
			if op.Op == token.QUO {
				return op.X, -len(zeros)
			}
			return op.X, len(zeros)
		}
	}
	return v, 0
}

// isWide reports whether an integer may pass 2^53. Counters and sums of small values never get there.
func isWide(p *report.Pass, integer ssa.Value, at ssa.Instruction) bool {
	seen := map[ssa.Value]bool{}
	var wide func(v ssa.Value, at ssa.Instruction) bool
	wide = func(v ssa.Value, at ssa.Instruction) bool {
		if _, constant := v.(*ssa.Const); constant || seen[v] || p.Ranges.Trusted(v, at).Within(interval.Float64) {
			return false
		}
		seen[v] = true
		switch v := v.(type) {
		case *ssa.Phi:
			return slices.ContainsFunc(v.Edges, func(edge ssa.Value) bool { return wide(edge, v) })
		case *ssa.BinOp:
			return v.Op == token.SHL || wide(v.X, v) || wide(v.Y, v)
		case *ssa.Convert:
			return wide(v.X, v)
		}
		return true
	}
	return wide(integer, at)
}

// fromInteger builds the fix, and returns it with the node to report.
func (m *making) fromInteger(p *report.Pass, conversion *ast.CallExpr, exponent int, uses flow.Uses) (*fix.Fix, ast.Node) {
	f, integer := p.Edit.New("Make the number from the integer", m.Func.Pkg()), conversion.Args[0]
	t := p.Info.TypeOf(integer)
	template, operand := m.FromInt, p.Edit.As(integer, types.Int64)
	switch {
	case syntax.Is(t, types.IsUnsigned):
		template, operand = m.FromUint, p.Edit.As(integer, types.Uint64)
	case !p.Ranges.OfType(t).Within(interval.Int64):
		template = ""
	}
	float := ast.Unparen(m.float)
	if scaling, ok := float.(*ast.BinaryExpr); ok && exponent != 0 {
		float = ast.Unparen(scaling.X)
		if template == m.FromInt {
			template = strings.Replace(m.FromScaled, "$1", strconv.Itoa(exponent), 1)
		} else {
			template = strings.Replace(template, ", 0)", fmt.Sprintf(", %d)", exponent), 1)
		}
	}
	if m.number.Binary && uses.Fate()&flow.Rounded != 0 && !m.InPlace {
		// The number receives results, which 64 bits would round as well.
		template = strings.Replace(template, ").Set", ").SetPrec(512).Set", 1)
		f.Review = showsPrecision(uses) && uses.Fate()&flow.Computed != 0
	}

	binding := p.Edit.Binding(conversion)
	switch {
	case template != "" && float == ast.Expr(conversion):
		m.rewrite(f, template, operand)
	case template != "" && binding != nil && len(binding.Uses) == 1 && float == ast.Expr(binding.Uses[0]):
		f.Rebind(binding, 1, "$0", fix.Args(operand))
		m.rewrite(f, template, fix.Expr(float))
	default:
		f.Title = "Refuse integers that a float64 would round"
		exact.RefuseInexact(f, integer)
		return f, conversion
	}
	return f, m.expr
}
