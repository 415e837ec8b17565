package boolstring

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// digits finds a bool that is written as "1" where a reader of the same store expects "true".
func digits(p *report.Pass) {
	if len(p.Spelling("true")) == 0 {
		return
	}
	instructions(p, "1", func(instr ssa.Instruction) {
		for i, operand := range instr.Operands(nil) {
			if text, _ := flow.Text(*operand); text != "1" {
				continue
			}
			block := instr.Block()
			if _, merges := instr.(*ssa.Phi); merges {
				block = block.Preds[i]
			}
			if _, compares := instr.(*ssa.BinOp); compares {
				continue
			}
			if found := untypedBool(p, block); found.IsValid() {
				if reader := wordReader(p, *operand, instr); reader != nil {
					reportDigits(p, found, reader)
				}
			}
		}
	})
}

// untypedBool returns where a bool is taken out of an any, if that bool is true in block.
func untypedBool(p *report.Pass, block *ssa.BasicBlock) (found token.Pos) {
	if !p.Guarded(block, func(cond flow.Cond) bool {
		if !cond.True {
			return false
		}
		p.Origins(cond.Value, flow.Back{Local: true, Stop: func(v ssa.Value) bool {
			if part, ok := v.(*ssa.Extract); ok && part.Index == 0 {
				v = part.Tuple
			}
			_, asserted := v.(*ssa.TypeAssert)
			if call, _ := p.CallOf(v); asserted || call != nil && call.Func != nil && call.Func.FullName() == "(reflect.Value).Bool" {
				found = v.Pos()
			}
			return found.IsValid()
		}})
		return found.IsValid()
	}) {
		return token.NoPos
	}
	return found
}

// A store is a place that text is kept in: a field or a variable, or else any value of a type.
type store struct {
	member types.Object
	typ    string
}

func storeOf(v ssa.Value) store {
	if member := flow.Member(v); member != nil {
		return store{member: member}
	}
	if _, isMap := v.Type().Underlying().(*types.Map); isMap || model.Named(v.Type()) != nil && !syntax.Is(v.Type(), types.IsString) {
		return store{typ: syntax.Deref(v.Type()).String()}
	}
	return store{}
}

// wordReader returns a comparison with "true" that the written digit reaches, and that takes no digit.
func wordReader(p *report.Pass, digit ssa.Value, at ssa.Instruction) (reader ssa.Instruction) {
	uses, holders := p.Follow(digit, flow.Query{At: at})
	stores := map[store]bool{}
	for _, holder := range holders {
		// A plain map is the same store as another only if it is handed out for others to hand back.
		if _, plain := types.Unalias(holder.Type()).(*types.Map); !plain || flow.Member(holder) != nil || uses.Fate()&flow.Escaped != 0 {
			stores[storeOf(holder)] = true
		}
	}
	for _, use := range uses.With(flow.Passed) {
		if use.Call != nil && use.Index > 0 {
			stores[storeOf(use.Call.Args[0])] = true
		}
	}
	delete(stores, store{})

	instructions(p, "true", func(instr ssa.Instruction) {
		v, ok := instr.(ssa.Value)
		if !ok || reader != nil {
			return
		}
		text := comparedWith(p, flow.Cond{Value: v, True: true}, "true")
		if text == nil {
			text = comparedWith(p, flow.Cond{Value: v}, "true")
		}
		if text == nil || slices.Contains(p.Spelling("1"), p.DeclOf(instr.Parent())) && p.DeclOf(instr.Parent()) != p.DeclOf(at.Parent()) ||
			slices.ContainsFunc(p.CallsIn(instr.Parent()), func(call *flow.Call) bool { return call.Has(model.ParsesBool) }) {
			return
		}
		p.Origins(text, flow.Back{Whole: true, Through: func(call *flow.Call) bool { return call.Has(model.Keeps) }, Stop: func(v ssa.Value) bool {
			if call, _ := p.CallOf(v); stores[storeOf(v)] || slices.Contains(holders, v) || call != nil && call.Role&^model.GivenText == 0 && len(call.Args) > 1 && stores[storeOf(call.Args[0])] {
				reader = instr
			}
			return reader != nil
		}})
	})
	return reader
}

func reportDigits(p *report.Pass, taken token.Pos, reader ssa.Instruction) {
	scope := p.At(taken)
	if _, ok := scope.(*ast.CaseClause); !ok {
		if clause := syntax.Ancestor[*ast.CaseClause](p.Index, scope); clause != nil {
			scope = clause
		} else {
			_, _, scope = p.Function(scope)
		}
	}
	words := map[string]string{"1": `"true"`, "0": `"false"`}
	var written []ast.Expr
	ast.Inspect(scope, func(n ast.Node) bool {
		e, ok := n.(ast.Expr)
		if !ok || p.Info.Types[e].Value == nil {
			return true
		}
		if _, compared := p.Parent(e).(*ast.BinaryExpr); !compared && p.Info.Types[e].Value.Kind() == constant.String && words[constant.StringVal(p.Info.Types[e].Value)] != "" {
			written = append(written, e)
		}
		return false
	})
	if len(written) == 0 || p.Reported(written[0]) {
		return
	}
	f := p.Edit.New(`Write "true" and "false"`, nil)
	f.Review = true
	for _, e := range written {
		f.Replace(e, words[constant.StringVal(p.Info.Types[e].Value)])
	}
	p.Found(written[0], "digit", `true is written as "1", and its reader compares with "true", so it comes back as false`,
		report.Related{Pos: reader.Pos(), Message: "it is read here"}, f)
}
