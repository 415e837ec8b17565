package candidates

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// Decoding says how the decoder of a Document is set up.
type Decoding struct {
	// Decoders lists the places that make the receiver of the decode, and do not always tell it to keep numbers.
	Decoders []ssa.Value

	OptIn      bool // on some paths they do
	Restricted bool // the decoder refuses unknown fields
}

// makesFloats reports whether a call is seen to decode, or to make a decoder, without keeping numbers.
// A decoder or an option that comes from out of sight is taken to keep them.
func (d *Decoding) makesFloats(p *flow.Package, call *flow.Call) bool {
	switch {
	case hasNumberOption(p, call):
		return false
	case call.Func == nil || call.Func.Signature().Recv() == nil || !isConfigurable(call.Args[0].Type()):
		return true
	}
	for _, origin := range p.Origins(call.Args[0], flow.Back{}) {
		if d.isPlain(p, origin, call) {
			d.Decoders = append(d.Decoders, origin)
		}
	}
	return len(d.Decoders) > 0
}

// isConfigurable tells a decoder or a parser from a value that is decoded already, as gjson's Result is.
func isConfigurable(receiver types.Type) bool { return model.ExactAccessor(receiver, false) == "" }

// isPlain reports whether a decoder, a parser or a configuration makes floats when it gets to a call.
func (d *Decoding) isPlain(p *flow.Package, origin ssa.Value, at *flow.Call) bool {
	if made, _ := p.CallOf(origin); made != nil {
		isNew := made.Has(model.MakesDecoder) && new(Decoding).makesFloats(p, made) || p.Traits(origin)&flow.PlainDecoder != 0
		return isNew && !d.getsUseNumber(p, made, at)
	}
	if stock, ok := flow.Member(origin).(*types.Var); ok {
		return !stock.IsField() && stock.Pkg() == at.Func.Pkg()
	}
	if _, isZero := origin.(*ssa.Const); isZero {
		return !flow.IsNil(origin) || !isReference(origin.Type()) && !types.IsInterface(origin.Type())
	}
	literal := p.Cell(origin)
	if literal == nil {
		literal = p.Cell(flow.Loaded(origin))
	}
	if literal == nil || syntax.HasMethod(literal.Type(), "UseNumber") {
		return false
	}
	for _, user := range p.Users(literal) {
		switch user := user.(type) {
		case *ssa.FieldAddr:
			if model.KeepsNumbers(flow.FieldOf(user)) {
				return false
			}
		case *ssa.Store:
			if _, isZero := user.Val.(*ssa.Const); user.Addr == literal && !isZero {
				return false
			}
		}
	}
	return true
}

// getsUseNumber reports whether a new decoder is told to keep numbers on every path to a decode, or may be out of sight.
func (d *Decoding) getsUseNumber(p *flow.Package, made, decode *flow.Call) bool {
	if !syntax.HasMethod(made.Result(0).Type(), "UseNumber") {
		return false
	}
	for _, use := range p.Trace(made.Result(0), flow.Query{}) {
		switch {
		case use.Call == nil:
		case use.Is(flow.Passed) && !p.Precedes(decode.Instr, use.Instr):
			return true
		case use.Call.Has(model.UsesNumber) && alwaysRuns(p, use.Instr, made.Instr, decode.Instr):
			return true
		case use.Call.Has(model.UsesNumber):
			d.OptIn = true
		case use.Call.Has(model.Restricts):
			d.Restricted = true
		case use.Call.Has(model.Inspects) && len(use.Call.Args) == 2 && use.Call.Func.Signature().Results().Len() == 0:
			// A copy of the library has a setter of its own, which may choose the type of numbers.
			return true
		}
	}
	return false
}

// alwaysRuns reports whether an instruction runs between the making of a decoder and a decode.
func alwaysRuns(p *flow.Package, setting, made, decode ssa.Instruction) bool {
	fn := setting.Parent()
	switch {
	case p.Precedes(setting, decode):
		return true
	case setting.Block() == made.Block():
		return !p.Precedes(decode, setting)
	case fn == decode.Parent():
		return false
	}
	for _, ret := range p.Returns(fn) {
		givesNothing := len(ret.Results) > 0 && flow.IsNil(ret.Results[0])
		if p.MayFollow(made, ret) && !p.Precedes(setting, ret) && !givesNothing {
			return false
		}
	}
	// An exported setter that nothing here calls leaves the choice to others.
	calls, _ := p.Callers(fn)
	return fn == made.Parent() || fn.Parent() != nil || len(calls) > 0
}

// hasNumberOption reports whether one of a call's trailing options keeps numbers, or may.
func hasNumberOption(p *flow.Package, call *flow.Call) bool {
	if call.Option == "" || !call.Func.Signature().Variadic() {
		return false
	}
	options := p.Contents(call.Args[len(call.Args)-1], flow.Back{})
	for _, put := range options.Puts {
		for _, option := range p.Origins(put.Value, flow.Back{}) {
			if mayKeepNumbers(p, option, call.Func.Pkg()) {
				return true
			}
		}
	}
	return len(options.Foreign) > 0
}

func mayKeepNumbers(p *flow.Package, option ssa.Value, library *types.Package) bool {
	if body := p.FunctionOf(option); body != nil {
		return slices.ContainsFunc(p.CallsIn(body), func(call *flow.Call) bool { return call.Instr.Parent() == body && call.Has(model.UsesNumber) })
	}
	fn, _ := option.(*ssa.Function)
	stock := flow.Object(fn)
	if made, _ := p.CallOf(option); made != nil {
		stock = made.Func
	}
	return stock == nil || stock.Pkg() != library || p.Row(stock).Has(model.UsesNumber)
}

// ReturnsPlainDecoder reports whether fn does nothing but make a decoder that has not been told to keep numbers.
func ReturnsPlainDecoder(p *flow.Package, fn *types.Func) bool {
	results := fn.Signature().Results()
	if results.Len() != 1 || !syntax.HasMethod(results.At(0).Type(), "UseNumber") || p.Body(fn) == nil {
		return false
	}
	calls := p.CallsIn(p.Body(fn))
	return len(calls) == 1 && calls[0].Has(model.MakesDecoder) && new(Decoding).makesFloats(p, calls[0])
}
