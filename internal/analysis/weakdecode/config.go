package weakdecode

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// settings is what a decoder is configured to do.
type settings struct {
	weak    bool
	results []ssa.Value
	acts    uint64    // see flow.Decoding
	custom  bool      // one of the hooks is the user's own
	oneZero ssa.Value // WeaklyTypedHook
}

func (s settings) covers(risk Risk) bool {
	if risk.named && s.custom {
		return true
	}
	acts := func(from types.BasicKind) bool { return s.acts&pairBit(from, risk.kind) != 0 }
	switch risk.Hazard {
	case BoolText:
		return acts(types.Bool)
	case FloatText:
		return acts(types.Float64)
	case Octal:
		return acts(types.String)
	}
	return acts(types.Int) || acts(types.Float64) || risk.Hazard == Rounded && acts(types.String)
}

// fieldStores lists the stores to the fields of the struct that v is or points to, and its other uses.
func fieldStores(p *flow.Package, v ssa.Value) (map[string][]*ssa.Store, flow.Uses) {
	stores, seen := map[string][]*ssa.Store{}, map[ssa.Value]bool{}
	var all flow.Uses
	var visit func(v ssa.Value)
	visit = func(v ssa.Value) {
		for _, root := range p.Origins(v, flow.Back{Stop: func(v ssa.Value) bool {
			return flow.Loaded(v) != nil && types.Identical(v.Type(), syntax.Deref(v.Type()))
		}}) {
			if addr := flow.Loaded(root); addr != nil && types.Identical(root.Type(), syntax.Deref(root.Type())) {
				root = addr
			}
			if seen[root] {
				continue
			}
			uses, holders := p.Follow(root, flow.Query{})
			all = append(all, uses...)
			for _, holder := range holders {
				if seen[holder] || !types.Identical(syntax.Deref(holder.Type()), syntax.Deref(v.Type())) {
					continue
				}
				seen[holder] = true
				for _, user := range p.Users(holder) {
					switch user := user.(type) {
					case *ssa.FieldAddr:
						name := flow.FieldOf(user).Name()
						stores[name] = append(stores[name], flow.StoresAt(user)...)
					case *ssa.Store:
						if holder == root && user.Val != holder {
							visit(user.Val)
						}
					}
				}
			}
		}
	}
	visit(v)
	return stores, all
}

// configSettings reads a DecoderConfig as it stands at a call.
func configSettings(p *flow.Package, config ssa.Value, at *flow.Call) settings {
	stores, uses := fieldStores(p, config)
	var s settings
	switches := stores["WeaklyTypedInput"]
	s.weak = slices.ContainsFunc(switches, func(on *ssa.Store) bool {
		return mayBeTrue(p, on) && !slices.ContainsFunc(switches, func(off *ssa.Store) bool {
			if on.Parent() != off.Parent() {
				return !mayBeTrue(p, off) && p.Cell(off.Addr.(*ssa.FieldAddr).X) == nil
			}
			return !mayBeTrue(p, off) && p.Precedes(off, at.Instr) && !p.MayFollow(off, on)
		})
	})
	for _, store := range stores["Result"] {
		s.results = append(s.results, store.Val)
	}
	for _, store := range stores["DecodeHook"] {
		s.addHook(p, store.Val, map[ssa.Value]bool{})
	}
	for _, use := range uses {
		if use.Call != nil {
			s.apply(p.CallSummary(use.Call).Decoding)
		}
	}
	return s
}

func mayBeTrue(p *flow.Package, store *ssa.Store) bool {
	return p.Live(store.Block()) && slices.ContainsFunc(p.Origins(store.Val, flow.Back{}), func(origin ssa.Value) bool {
		value, constant := flow.Bool(origin)
		return value || !constant
	})
}

func (s *settings) apply(d flow.Decoding) {
	s.acts |= d.Acts
	s.custom = s.custom || d.Known
	s.weak = (s.weak || d.TurnsOn) && !d.TurnsOff
}

// elements lists the elements of a slice in the order of the source.
func elements(p *flow.Package, slice ssa.Value) []ssa.Value {
	var values []ssa.Value
	for _, put := range p.Contents(slice, flow.Back{}).Puts {
		values = append(values, put.Value)
	}
	return values
}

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

func viperSettings(p *flow.Package, call *flow.Call) settings {
	s := settings{weak: true}
	var options []ssa.Value
	if call.Func.Signature().Recv() != nil {
		for _, origin := range p.Origins(call.Args[0], flow.Back{}) {
			if made, _ := p.CallOf(origin); made != nil && made.Has(model.Hooks) {
				options = append(options, elements(p, made.Args[0])...)
			}
		}
	}
	for _, option := range append(options, elements(p, call.Args[len(call.Args)-1])...) {
		s.addOption(p, option)
	}
	return s
}

func koanfSettings(p *flow.Package, call *flow.Call, site *Site) settings {
	if call.Op == model.Conf {
		stores, _ := fieldStores(p, call.Args[3])
		for _, store := range stores["DecoderConfig"] {
			if !flow.IsNil(store.Val) {
				site.own = store.Addr
				return configSettings(p, store.Val, call)
			}
		}
	}
	return settings{weak: true}
}
