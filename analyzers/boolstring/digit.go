package boolstring

// A bool is written as a digit, and code that reads the same store expects the word. The fix writes the words.
//
//	if on { attrs[key] = "1" }     // becomes "true"
//	return attrs[key] == "true"

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var digitKind = &evidence.Kind{Name: "digit", Standing: evidence.StrictOnly}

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
					considerDigits(p, instr, found, reader)
				}
			}
		}
	})
}

// untypedBool returns where a bool is taken out of an any, if that bool is true in block.
func untypedBool(p *report.Pass, block *ssa.BasicBlock) (found token.Pos) {
	isTakenOut := func(v ssa.Value) bool {
		if part, ok := v.(*ssa.Extract); ok && part.Index == 0 {
			v = part.Tuple
		}
		_, isAsserted := v.(*ssa.TypeAssert)
		call, _ := p.CallOf(v)
		if isAsserted || call != nil && call.Func != nil && call.Func.FullName() == "(reflect.Value).Bool" {
			found = v.Pos()
		}
		return found.IsValid()
	}
	isTrue := func(cond flow.Cond) bool {
		if cond.True {
			p.Origins(cond.Value, flow.Back{Local: true, Stop: isTakenOut})
		}
		return cond.True && found.IsValid()
	}
	if !p.Guarded(block, isTrue) {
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
		if _, plain := types.Unalias(holder.Type()).(*types.Map); !plain || flow.Member(holder) != nil || uses.How()&flow.Escaped != 0 {
			stores[storeOf(holder)] = true
		}
	}
	for _, use := range uses.With(flow.Passed) {
		if use.Call != nil && use.Index > 0 {
			stores[storeOf(use.Call.Args[0])] = true
		}
	}
	delete(stores, store{})

	holdsDigit := func(v ssa.Value) bool {
		call, _ := p.CallOf(v)
		isGetter := call != nil && call.Role&^model.GivenText == 0 && len(call.Args) > 1
		return stores[storeOf(v)] || slices.Contains(holders, v) || isGetter && stores[storeOf(call.Args[0])]
	}
	keeps := func(call *flow.Call) bool { return call.Has(model.Keeps) }
	instructions(p, "true", func(instr ssa.Instruction) {
		v, ok := instr.(ssa.Value)
		if !ok || reader != nil {
			return
		}
		text := cmp.Or(comparedWith(p, flow.Cond{Value: v, True: true}, "true"), comparedWith(p, flow.Cond{Value: v}, "true"))
		if text == nil || takesDigits(p, instr.Parent(), at.Parent()) {
			return
		}
		if slices.ContainsFunc(p.Origins(text, flow.Back{Whole: true, Through: keeps, Stop: holdsDigit}), holdsDigit) {
			reader = instr
		}
	})
	return reader
}

// takesDigits reports whether a reader knows "1" as well. The writer's own "1" does not count.
func takesDigits(p *report.Pass, reader, writer *ssa.Function) bool {
	spellsOne := p.DeclOf(reader) != p.DeclOf(writer) && slices.Contains(p.Spelling("1"), p.DeclOf(reader))
	return spellsOne || slices.ContainsFunc(p.CallsIn(reader), func(call *flow.Call) bool { return call.Has(model.ParsesBool) })
}

// considerDigits takes in every digit of the case or the function in which the bool is taken out.
func considerDigits(p *report.Pass, write ssa.Instruction, taken token.Pos, reader ssa.Instruction) {
	scope := p.At(taken)
	if _, ok := scope.(*ast.CaseClause); !ok {
		if clause := syntax.Ancestor[*ast.CaseClause](p.Index, scope); clause != nil {
			scope = clause
		} else {
			_, _, scope = p.Function(scope)
		}
	}
	var written []ast.Expr
	ast.Inspect(scope, func(n ast.Node) bool {
		e, ok := n.(ast.Expr)
		if !ok || p.Info.Types[e].Value == nil {
			return true
		}
		if _, compared := p.Parent(e).(*ast.BinaryExpr); !compared && wordFor(p, e) != "" {
			written = append(written, e)
		}
		return false
	})
	if len(written) == 0 {
		return
	}
	p.Consider(report.Candidate{
		Kind: digitKind, Loss: lossAt(written[0], write, "true comes back as false"),
		What: `true is written as "1", and ` + p.NameOf(reader.Parent()) + ` compares it with "true"`,
		Way:  []report.Place{{Pos: reader.Pos(), Message: "it is read here"}},
		Fixes: report.One(func() *fix.Fix {
			f := p.Edit.New(`Write "true" and "false"`, nil)
			f.Doubt("stored data and other readers keep the digits")
			for _, e := range written {
				f.Replace(e, wordFor(p, e))
			}
			return f
		}),
	})
}

// wordFor returns the literal to write for the constant "1" or "0", and "" for any other.
func wordFor(p *report.Pass, digit ast.Expr) string {
	return map[string]string{`"1"`: `"true"`, `"0"`: `"false"`}[p.Info.Types[digit].Value.ExactString()]
}
