package jsonnumber

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/api"
	"github.com/precisionvet/precisionvet/internal/fix"
	"github.com/precisionvet/precisionvet/internal/flow"
	"github.com/precisionvet/precisionvet/internal/rule"
	"github.com/precisionvet/precisionvet/internal/syntax"
)

var (
	unmarshal = fix.Helper{Name: "unmarshalNumbers", Code: `
// NAME is json.Unmarshal, except that a number in an any is a json.Number.
func NAME(data []byte, v any) error {
	// A Decoder accepts trailing text, and has other errors.
	if !@json.Valid(data) {
		return @json.Unmarshal(data, new(@json.RawMessage))
	}
	decoder := @json.NewDecoder(@bytes.NewReader(data))
	decoder.UseNumber()
	return decoder.Decode(v)
}`}

	newDecoder = fix.Helper{Name: "newNumberDecoder", Code: `
// NAME is json.NewDecoder, except that a number in an any is a json.Number.
func NAME(r @io.Reader) *@json.Decoder {
	decoder := @json.NewDecoder(r)
	decoder.UseNumber()
	return decoder
}`}
)

// repair keeps numbers as text from the decode on, and adapts the code that expects a float64.
func repair(p *rule.Pass, call *flow.Call, uses flow.Uses) *fix.Fix {
	f := p.Edit.New("Keep numbers as json.Number", nil)
	if !isMethod(call) {
		reference := f.Reference(p.Syntax(call), call.Func)
		if reference == nil {
			return nil
		}
		f.Replace(reference, f.Use(reference.Pos(), unmarshal))
		// Other packages may call a wrapper with targets of their own.
		f.Review = slices.ContainsFunc(p.Concrete(call.Operand(), flow.Back{}), func(v ssa.Value) bool { return types.IsInterface(v.Type()) })
	} else if uses = useNumber(p, f, call); uses == nil {
		return nil
	}

	done := map[ssa.Instruction]bool{}
	for _, use := range uses {
		if done[use.Instr] {
			continue
		}
		switch {
		case use.Fate == flow.Asserted && !use.Remote:
			done[use.Instr] = true
			rewriteAssertion(p, f, call, use.Instr.(*ssa.TypeAssert))
		case use.Fate&(flow.Asserted|flow.PrintedFixed|flow.PrintedWhole|flow.Compared) != 0:
			done[use.Instr] = true
			if !giveFloat(p, f, use) {
				f.Review = true
			}
		case use.Fate&(flow.Escaped|flow.Reflected|flow.Spaced|flow.Keyed|flow.Used) != 0:
			f.Review = true
		}
	}
	return f
}

// useNumber changes the decoder where it is made, and returns the uses of all that it decodes.
func useNumber(p *rule.Pass, f *fix.Fix, call *flow.Call) flow.Uses {
	var uses flow.Uses
	for _, origin := range p.Origins(call.Args[0], flow.Back{}) {
		made, _ := p.CallOf(origin)
		if made == nil {
			continue
		}
		expr := p.Syntax(made)
		if assign, ok := p.Parent(expr).(*ast.AssignStmt); ok && len(assign.Lhs) == len(assign.Rhs) && f.InList(assign) &&
			f.IsStable(assign.Lhs[slices.Index(assign.Rhs, ast.Expr(expr))]) {
			f.After(assign, f.Text(assign.Lhs[slices.Index(assign.Rhs, ast.Expr(expr))])+".UseNumber()")
		} else if reference := f.Reference(expr, made.Func); reference != nil {
			f.Replace(reference, f.Use(reference.Pos(), newDecoder))
		} else {
			return nil
		}
		for _, use := range p.Trace(origin, flow.Query{}) {
			if use.Call != nil && use.Call.Has(api.DecodesJSON) {
				uses = append(uses, decoded(p, use.Call)...)
			} else if use.Fate&(flow.Escaped|flow.Reflected) != 0 {
				f.Review = true
			}
		}
	}
	return uses
}

// giveFloat hands a float64 to a comparison or a call that needs one, and reports whether all is then as before.
func giveFloat(p *rule.Pass, f *fix.Fix, use flow.Use) bool {
	var operands []ast.Expr
	switch node := p.At(use.Instr.Pos()).(type) {
	case *ast.BinaryExpr:
		operands = []ast.Expr{node.X, node.Y}
		// Text and bools compare as they did.
		if slices.ContainsFunc(operands, func(e ast.Expr) bool {
			return syntax.Is(p.Info.TypeOf(e), types.IsString|types.IsBoolean|types.IsInteger)
		}) {
			return true
		}
	case *ast.CallExpr:
		for i, arg := range node.Args {
			if first := len(use.Call.Args) - use.Call.Instr.Common().Signature().Params().Len(); p.Passes(use.Call, first+i, use.Value) {
				operands = append(operands, arg)
			}
		}
	default:
		compare, ok := use.Instr.(*ssa.BinOp)
		return ok && !slices.ContainsFunc([]ssa.Value{compare.X, compare.Y}, func(v ssa.Value) bool {
			return flow.Constant(v) != nil && syntax.Is(p.Same(v).Type(), types.IsFloat)
		})
	}
	operands = slices.DeleteFunc(operands, func(e ast.Expr) bool { return !syntax.IsAny(p.Info.TypeOf(e)) })
	for _, operand := range operands {
		f.Wrap(operand, f.Use(operand.Pos(), asFloat)+"($0)")
	}
	return len(operands) > 0 && !use.Remote
}
