package flow

import (
	"go/types"
	"slices"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// IsMessage reports whether a call returns text that ends up only in logs and errors, or is only told from words.
func (p *Package) IsMessage(call *Call) bool {
	if results := call.Instr.Common().Signature().Results(); results.Len() == 0 || !syntax.IsText(results.At(0).Type()) {
		return false
	}
	isData := func(use Use) bool { return use.How != Logged && !reformats(use) && !isComparedWithWord(use) }
	type isMessage struct{ *Call }
	return Remember(p, isMessage{call}, func() bool {
		return !slices.ContainsFunc(p.Trace(call.Result(0), Query{text: true, Through: reformats, until: isData}), isData)
	})
}

func isComparedWithWord(use Use) bool {
	compare, ok := use.Instr.(*ssa.BinOp)
	return ok && use.How == Compared && slices.ContainsFunc([]ssa.Value{compare.X, compare.Y}, func(v ssa.Value) bool {
		word, constant := Text(v)
		_, err := strconv.ParseFloat(word, 64)
		return constant && (err != nil || word == "0")
	})
}

// TraceText is Trace, but goes on into the text that is formatted from the value, and into other forms of a number.
func (p *Package) TraceText(v ssa.Value) Uses {
	type textOf struct{ ssa.Value }
	return Remember(p, textOf{v}, func() Uses {
		return slices.Clip(slices.DeleteFunc(p.Trace(v, Query{text: true, Through: reformats}), reformats))
	})
}

func reformats(use Use) bool {
	return use.Call != nil && (use.How == Used && use.Call.Op == model.Same ||
		use.Call.Has(model.Prints) && syntax.Is(use.Call.Func.Signature().Results().At(0).Type(), types.IsString))
}

// describesError reports whether fn is the Error method of its type.
func describesError(fn *types.Func) bool {
	return fn.Name() == "Error" && fn.Signature().Recv() != nil
}
