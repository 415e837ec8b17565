// Package weakdecode finds the values that mapstructure, viper and koanf can change as they decode,
// and writes the hook that stops it. The boolstring and mapstructweak passes share it.
//
//	err := v.Unmarshal(&peer)                 // 70000 becomes 4464 in a uint16
//	err := v.Unmarshal(&peer, addNumbersHook) // 70000 is refused
package weakdecode

import (
	"go/types"
	"maps"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/bounds"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A Site is a decode that can change a value. It gets one finding, and one fix for all its hazards.
type Site struct {
	Call  *flow.Call // decodes
	Kind  *evidence.Kind
	Risks []Risk // those of the hazard that Kind stands for

	settings
	config   *flow.Call                    // NewDecoder, if the call runs a decoder
	own      ssa.Value                     // a configuration that replaces koanf's
	lib      *types.Package                // mapstructure, unless the call has no way to take a hook
	wrappers map[*types.Func]flow.Decoding // the exported functions that hand it a source and a target
	hazards  hazard                        // those that a full fix checks

	meetsUnmarshaler bool // the target may hold a type with UnmarshalMapstructure
	readsTextTwice   bool // it holds a type with UnmarshalText, whose result goes to a second unmarshaler
}

// SpellsBools reports whether the site belongs to boolstring, rather than mapstructweak.
func (s *Site) SpellsBools() bool { return s.Risks[0].hazard == boolText }

// isWeakByDefault reports whether weak mode comes with viper or koanf, and was not asked for.
func (s *Site) isWeakByDefault() bool {
	return s.Call.Has(model.DecodesWeakly) && s.Call.Op != model.Direct
}

// Sites lists the decodes of a package that can change a value.
func Sites(p *flow.Package, solver *bounds.Solver) []*Site {
	var sites []*Site
	for call := range p.CallsTo(func(fn *types.Func) bool { return startsDecode(p, fn) }) {
		j := newJudge(p, solver, call)
		for _, d := range j.site.read(p) {
			j.decode(d)
		}
		if j.conclude() {
			sites = append(sites, j.site)
		}
	}
	return sites
}

func startsDecode(p *flow.Package, fn *types.Func) bool {
	row := p.Row(fn)
	isLibrarys := row.Has(model.DecodesWeakly|model.Configures) || row.Op == model.Direct
	return fn.Pkg() != p.Types && (isLibrarys || p.Summary(fn).Decoding.Wraps)
}

// Wrappers describes the exported functions through which other packages can have a bool spelled as a digit.
func Wrappers(p *flow.Package, solver *bounds.Solver) map[*types.Func]flow.Decoding {
	all := map[*types.Func]flow.Decoding{}
	for _, site := range Sites(p, solver) {
		if site.hazards&boolText != 0 {
			maps.Copy(all, site.wrappers)
		}
	}
	return all
}

// A decode pairs a source with a target. The source is nil for the settings of viper and koanf.
type decode struct {
	source, target ssa.Value
	call           *flow.Call // where the two are given
}

// read finds out how the site's decoder is configured, and returns what it decodes.
func (s *Site) read(p *flow.Package) []decode {
	call := s.Call
	switch {
	case call.Op == model.Direct:
		s.lib, s.weak = call.Func.Pkg(), call.Has(model.DecodesWeakly)
		return []decode{{call.Args[0], call.Args[1], call}}
	case call.Op == model.Options && !call.Func.Signature().Variadic():
		s.weak = true
	case call.Op == model.Options:
		s.lib, s.settings = optionLibrary(call.Func), viperSettings(p, call)
	case call.Op == model.Bare, call.Op == model.Conf:
		s.lib = confLibrary(call.Func)
		s.settings, s.own = koanfSettings(p, call)
	case call.Has(model.Configures):
		s.lib, s.config, s.settings = call.Func.Pkg(), call, configSettings(p, call.Args[0], call)
		return s.decoderRuns(p)
	default:
		return s.wrappedDecode(p)
	}
	return []decode{{nil, call.Operand(), call}}
}

// decoderRuns follows a new decoder to the calls that run it. The first in its own function is the one to report.
func (s *Site) decoderRuns(p *flow.Package) []decode {
	var decodes []decode
	for _, use := range p.Trace(s.config.Result(0), flow.Query{}) {
		if use.Call == nil || !use.Call.Has(model.RunsDecoder) {
			continue
		}
		if s.Call == s.config && use.Instr.Parent() == s.config.Instr.Parent() {
			s.Call = use.Call
		}
		for _, target := range s.results {
			decodes = append(decodes, decode{use.Call.Args[1], target, use.Call})
		}
	}
	if len(decodes) == 0 {
		for _, target := range s.results {
			decodes = append(decodes, decode{nil, target, s.config})
		}
	}
	return decodes
}

// wrappedDecode reads a call to a wrapper in another package. The wrapper is reported where it is
// declared, but that may not be checked; and for a bool in a plain string, the caller has a repair of its own.
func (s *Site) wrappedDecode(p *flow.Package) []decode {
	wrapper := p.CallSummary(s.Call).Decoding
	source, target := s.Call.Args[wrapper.Source], s.Call.Args[wrapper.Target]
	if hasBoolsSpelled(p, source) || !syntax.Is(syntax.Deref(p.Same(target).Type()), types.IsString) {
		return nil
	}
	s.weak, s.acts, s.wrappers = true, pairBit(types.Float64, types.String), nil
	return []decode{{source, target, s.Call}}
}

func hasBoolsSpelled(p *flow.Package, source ssa.Value) bool {
	made, _ := p.CallOf(source)
	if made == nil {
		return false
	}
	callees, _ := p.Callees(made)
	return len(callees) == 1 && slices.ContainsFunc(p.CallsIn(callees[0]), func(call *flow.Call) bool {
		return call.Func != nil && call.Func.FullName() == "strconv.FormatBool"
	})
}

// optionLibrary returns the mapstructure that a function of viper's takes options for.
func optionLibrary(fn *types.Func) *types.Package {
	params := fn.Signature().Params()
	option := syntax.Element(params.At(params.Len() - 1).Type()).Underlying().(*types.Signature)
	return model.Named(option.Params().At(0).Type()).Obj().Pkg()
}

// confLibrary returns the mapstructure that the receiver of a method of koanf's uses.
func confLibrary(fn *types.Func) *types.Package {
	// Export data may leave out the type's name, but not the method that takes it.
	method, _, _ := types.LookupFieldOrMethod(fn.Signature().Recv().Type(), true, nil, "UnmarshalWithConf")
	field, _, _ := types.LookupFieldOrMethod(method.(*types.Func).Signature().Params().At(2).Type(), true, nil, "DecoderConfig")
	return model.Named(field.Type()).Obj().Pkg()
}
