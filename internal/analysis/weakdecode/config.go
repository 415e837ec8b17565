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
	custom  bool      // one of the hooks is the user's own, and in sight
	oneZero ssa.Value // WeaklyTypedHook
}

// fieldStores lists the stores to the fields of the struct that v is or points to, and its other uses.
func fieldStores(p *flow.Package, v ssa.Value) (map[string][]*ssa.Store, flow.Uses) {
	stores, seen := map[string][]*ssa.Store{}, map[ssa.Value]bool{}
	var all flow.Uses
	isCopy := func(v ssa.Value) bool {
		return flow.Loaded(v) != nil && types.Identical(v.Type(), syntax.Deref(v.Type()))
	}
	var visit func(v ssa.Value)
	visit = func(v ssa.Value) {
		for _, root := range p.Origins(v, flow.Back{Stop: isCopy}) {
			if isCopy(root) {
				root = flow.Loaded(root)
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
	for _, on := range stores["WeaklyTypedInput"] {
		s.weak = s.weak || mayBeTrue(p, on) && !isTurnedOff(p, on, stores["WeaklyTypedInput"], at)
	}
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

// isTurnedOff reports whether one of the switches undoes on before the call.
func isTurnedOff(p *flow.Package, on *ssa.Store, switches []*ssa.Store, at *flow.Call) bool {
	for _, off := range switches {
		switch {
		case mayBeTrue(p, off):
		case on.Parent() != off.Parent():
			// It is an option, which is handed the configuration once that is made.
			if p.Cell(off.Addr.(*ssa.FieldAddr).X) == nil {
				return true
			}
		case p.Precedes(off, at.Instr) && !p.MayFollow(off, on):
			return true
		}
	}
	return false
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

// koanfSettings also returns the field that holds the caller's own DecoderConfig, if there is one.
func koanfSettings(p *flow.Package, call *flow.Call) (_ settings, own ssa.Value) {
	if call.Op == model.Conf {
		stores, _ := fieldStores(p, call.Args[3])
		for _, store := range stores["DecoderConfig"] {
			if !flow.IsNil(store.Val) {
				return configSettings(p, store.Val, call), store.Addr
			}
		}
	}
	return settings{weak: true}, nil
}
