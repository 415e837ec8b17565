package jsonnumber

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

const refuseInvalid = `
	// A Decoder accepts trailing text, and has other errors.
	if !@json.Valid(data) {
		return @json.Unmarshal(data, new(@json.RawMessage))
	}`

var (
	unmarshal = fix.Helper{Name: "unmarshalNumbers", Code: `
// NAME is json.Unmarshal, except that a number in an any is a json.Number.
func NAME(data []byte, v any) error {` + refuseInvalid + `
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

const (
	wantsFloat = flow.Asserted | flow.PrintedFixed | flow.PrintedWhole
	showsType  = flow.Escaped | flow.Reflected | flow.Spaced | flow.Keyed | flow.Used
)

// A decoding is all that one fix changes: a call to Unmarshal, or every call on a Decoder.
type decoding struct {
	calls []*flow.Call
	made  []*flow.Call // the calls to NewDecoder
	uses  flow.Uses

	anyTarget bool // other packages may pass targets of their own
	shared    bool // the Decoder is also used out of sight, or for tokens
}

func decodingOf(p *report.Pass, call *flow.Call, uses flow.Uses) decoding {
	d := decoding{calls: []*flow.Call{call}, uses: uses}
	if isMethod(call) {
		d = decoding{}
		for _, origin := range p.Origins(call.Args[0], flow.Back{}) {
			if made, _ := p.CallOf(origin); made != nil {
				d.made = append(d.made, made)
			}
			for _, use := range p.Trace(origin, flow.Query{}) {
				if use.Call == nil || !use.Call.Has(model.DecodesJSON) {
					d.shared = d.shared || use.Fate&(flow.Escaped|flow.Reflected) != 0
				} else if !slices.Contains(d.calls, use.Call) {
					d.calls, d.uses = append(d.calls, use.Call), append(d.uses, decoded(p, use.Call)...)
				}
			}
		}
	}
	d.anyTarget = slices.ContainsFunc(d.calls, func(each *flow.Call) bool {
		return slices.ContainsFunc(p.Concrete(each.Operand(), flow.Back{}), func(v ssa.Value) bool { return types.IsInterface(v.Type()) })
	})
	return d
}

// repair returns the fix for a decode, or nil. Every number becomes a json.Number if all the code that sees one can be adapted,
// or if one is printed, since that goes wrong from seven digits. Otherwise only long integers change their type.
func repair(p *report.Pass, call *flow.Call, uses flow.Uses, kind string) *fix.Fix {
	d := decodingOf(p, call, uses)
	outOfSight := d.anyTarget || isWidespread(d.uses) || slices.ContainsFunc(d.uses, func(use flow.Use) bool {
		return use.Fate&showsType != 0 || use.Remote && use.Fate&(wantsFloat|flow.Compared) != 0
	})
	if (outOfSight || isNormalized(p, d.uses)) && !d.shared && kind != "printed" {
		if long := keepLong(p, d); long != nil {
			return long
		}
	}
	all := keepAll(p, call, d)
	if all != nil {
		all.Review = all.Review || outOfSight || d.shared
	}
	return all
}

// isWidespread reports whether a value is used in so many functions that it may well reach one more, which the trace cannot see.
func isWidespread(uses flow.Uses) bool {
	const most = 4
	functions := map[*ssa.Function]bool{}
	for _, use := range uses {
		functions[use.Instr.Parent()] = true
	}
	return len(functions) > most
}

var normalizers = syntax.NewVocabulary("normalize normalise normalized canonical canonicalize equal same diff hash digest")

// isNormalized reports whether a value is encoded so that it can be compared, for which 1.0 must still come out as 1.
func isNormalized(p *report.Pass, uses flow.Uses) bool {
	return slices.ContainsFunc(uses.With(flow.Encoded), func(encode flow.Use) bool {
		return normalizers.In(p.NameOf(encode.Instr.Parent())) || slices.ContainsFunc(p.TraceText(encode.Call.Result(0)), func(use flow.Use) bool {
			return use.Fate&(flow.Compared|flow.Keyed) != 0 || use.Call != nil && use.Call.Func != nil && normalizers.In(use.Call.Func.Name())
		})
	})
}

// keepAll keeps numbers as text from the decode on.
func keepAll(p *report.Pass, call *flow.Call, d decoding) *fix.Fix {
	f := p.Edit.New("Keep numbers as json.Number", nil)
	if !isMethod(call) {
		reference := f.Reference(p.Syntax(call), call.Func)
		if reference == nil {
			return nil
		}
		f.Replace(reference, f.Use(reference.Pos(), unmarshal))
	}
	for _, made := range d.made {
		expr := p.Syntax(made)
		if assign, ok := p.Parent(expr).(*ast.AssignStmt); ok && len(assign.Lhs) == len(assign.Rhs) && f.InList(assign) &&
			f.IsStable(assign.Lhs[slices.Index(assign.Rhs, ast.Expr(expr))]) {
			f.After(assign, f.Text(assign.Lhs[slices.Index(assign.Rhs, ast.Expr(expr))])+".UseNumber()")
		} else if reference := f.Reference(expr, made.Func); reference != nil {
			f.Replace(reference, f.Use(reference.Pos(), newDecoder))
		} else {
			return nil
		}
	}
	adapt(p, f, d.uses, call)
	return f
}

// adapt rewrites the code that expects a float64. All numbers from the decode are json.Numbers, unless that is nil.
func adapt(p *report.Pass, f *fix.Fix, uses flow.Uses, decode *flow.Call) {
	done := map[ssa.Instruction]bool{}
	for _, use := range uses {
		if done[use.Instr] || use.Fate&(wantsFloat|flow.Compared) == 0 {
			continue
		}
		done[use.Instr] = true
		if use.Fate == flow.Asserted && !use.Remote {
			rewriteAssertion(p, f, decode, use.Instr.(*ssa.TypeAssert))
		} else if !giveFloat(p, f, use) {
			f.Review = true
		}
	}
}

// giveFloat hands a float64 to a comparison or a call that needs one, and reports whether all is then as before.
func giveFloat(p *report.Pass, f *fix.Fix, use flow.Use) bool {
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
