package weakdecode

import (
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
)

// addHook adds a hook that runs after those added so far.
func (s *settings) addHook(p *flow.Package, hook ssa.Value, seen map[ssa.Value]bool) {
	for _, origin := range p.Origins(hook, flow.Back{Stop: func(v ssa.Value) bool {
		// A hook that is composed with the one in place adds to it, and that one is counted already.
		field := flow.Member(v)
		return field != nil && field.Name() == "DecodeHook" && model.Of(field.Pkg()) != nil
	}}) {
		if seen[origin] {
			continue
		}
		seen[origin] = true
		call, _ := p.CallOf(origin)
		fn, _ := origin.(*ssa.Function)
		switch {
		case call != nil && call.Op == model.Compose:
			for _, part := range elements(p, call.Args[0]) {
				s.addHook(p, part, seen)
			}
		case flow.Object(fn) != nil && p.Row(flow.Object(fn)).Op == model.OneZero:
			s.oneZero = hook
		case s.oneZero != nil:
			// Bools and floats are text by now.
			s.acts |= describe(p, origin).Acts &^ (pairBit(types.Bool, types.String) | pairBit(types.Float64, types.String))
		default:
			s.apply(describe(p, origin))
		}
	}
}

// describe says what a hook or an option does that is declared in this package or another of the user's.
func describe(p *flow.Package, v ssa.Value) flow.Decoding {
	if body := p.FunctionOf(v); body != nil {
		return describeBody(p, body)
	}
	if call, _ := p.CallOf(v); call != nil {
		return p.CallSummary(call).Decoding
	}
	if fn, ok := v.(*ssa.Function); ok && flow.Object(fn) != nil {
		return p.Summary(flow.Object(fn)).Decoding
	}
	return flow.Decoding{}
}

func describeBody(p *flow.Package, fn *ssa.Function) flow.Decoding {
	if isHook(fn.Signature) {
		return flow.Decoding{Known: true, Acts: hookActs(p, fn)}
	}
	if !isOption(fn.Signature) {
		return flow.Decoding{}
	}
	d := flow.Decoding{Known: true}
	_, holders := p.Follow(fn.Params[len(fn.Params)-1], flow.Query{})
	var s settings
	for _, holder := range holders {
		for _, user := range p.Users(holder) {
			field, ok := user.(*ssa.FieldAddr)
			if !ok {
				continue
			}
			for _, store := range flow.StoresAt(field) {
				switch flow.FieldOf(field).Name() {
				case "DecodeHook":
					s.addHook(p, store.Val, map[ssa.Value]bool{})
				case "WeaklyTypedInput":
					d.TurnsOn = mayBeTrue(p, store)
					d.TurnsOff = !d.TurnsOn
				}
			}
		}
	}
	d.Acts = s.acts
	return d
}

func isOption(sig *types.Signature) bool {
	return sig.Params().Len() == 1 && model.Is(sig.Params().At(0).Type(), model.Mapstructure, "DecoderConfig")
}

// Describe says what fn does if it is a hook or an option, or returns one.
func Describe(p *flow.Package, fn *types.Func) flow.Decoding {
	sig := fn.Signature()
	returned := false
	if sig.Results().Len() == 1 {
		result := sig.Results().At(0).Type()
		inner, isFunc := result.Underlying().(*types.Signature)
		returned = isFunc && (isHook(inner) || isOption(inner)) || model.Is(result, model.Mapstructure, "DecodeHookFunc")
	}
	if !returned && !isHook(sig) && !isOption(sig) || p.Body(fn) == nil {
		return flow.Decoding{}
	}
	if !returned {
		return describeBody(p, p.Body(fn))
	}
	s := settings{weak: true}
	for _, ret := range p.Returns(p.Body(fn)) {
		s.addOption(p, ret.Results[0])
	}
	return flow.Decoding{Known: true, Acts: s.acts, TurnsOff: !s.weak}
}

func (s *settings) addOption(p *flow.Package, option ssa.Value) {
	for _, origin := range p.Origins(option, flow.Back{}) {
		if call, _ := p.CallOf(origin); call != nil && call.Op == model.Install {
			s.acts, s.oneZero, origin = 0, nil, call.Args[0]
		}
		s.addHook(p, origin, map[ssa.Value]bool{})
	}
}
