// Package weakdecode judges weak decoding by mapstructure, viper and koanf, and repairs it.
// The boolstring and mapstructweak passes share its verdicts.
package weakdecode

import (
	"go/types"
	"maps"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/bounds"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A Site is a weak decode that can change a value.
type Site struct {
	Call  *flow.Call // decodes
	Risks []Risk     // the reasons to report it, the worst first

	config   *flow.Call                    // NewDecoder, if the call runs a decoder
	own      ssa.Value                     // a configuration that replaces koanf's
	lib      *types.Package                // mapstructure
	oneZero  ssa.Value                     // WeaklyTypedHook, if it is among the hooks
	wrappers map[*types.Func]flow.Decoding // the exported functions that hand it a source and a target
	needs    Hazard                        // all that can happen, also where it is no reason to report
}

// Numeric reports whether mapstructweak owns the site, rather than boolstring.
func (s *Site) Numeric() bool { return s.Risks[0].Hazard != BoolText }

// Sites lists the weak decodes of a package that are worth reporting.
func Sites(p *flow.Package, r *bounds.Ranges) []*Site {
	var sites []*Site
	for call := range p.Calls(model.DecodesWeakly | model.Configures) {
		site := &Site{Call: call, lib: call.Func.Pkg(), wrappers: map[*types.Func]flow.Decoding{}}
		var settings settings
		var decodes []decode
		switch call.Op {
		case model.Direct:
			settings.weak, decodes = true, []decode{{call.Args[0], call.Operand(), call}}
		case model.Options:
			if !call.Func.Signature().Variadic() {
				continue
			}
			site.lib, settings = optionLibrary(call.Func), viperSettings(p, call)
			decodes = []decode{{nil, call.Operand(), call}}
		case model.Bare, model.Conf:
			site.lib, settings = confLibrary(call.Func), koanfSettings(p, call, site)
			decodes = []decode{{nil, call.Operand(), call}}
		default:
			site.config, settings = call, configSettings(p, call.Args[0], call)
			decodes = decoderRuns(p, site, settings.results)
		}
		if site.oneZero = settings.oneZero; settings.weak || site.oneZero != nil {
			judge := &judge{Package: p, ranges: r, site: site, settings: settings, seen: map[decode]bool{}}
			for _, each := range decodes {
				judge.decode(each)
			}
			if judge.conclude() {
				sites = append(sites, site)
			}
		}
	}
	for call := range p.CallsTo(func(fn *types.Func) bool { return p.Summary(fn).Decoding.Wraps }) {
		if site := wrapperSite(p, r, call); site != nil {
			sites = append(sites, site)
		}
	}
	return sites
}

// wrapperSite judges a call to a wrapper in another package. The wrapper is reported where it is
// declared, but that may not be checked; and for a plain string, the caller has a repair of its own.
func wrapperSite(p *flow.Package, r *bounds.Ranges, call *flow.Call) *Site {
	wrapper := p.CallSummary(call).Decoding
	source, target := call.Args[wrapper.Source], call.Args[wrapper.Target]
	if spelling, _ := p.CallOf(source); spelling != nil {
		if callees, _ := p.Callees(spelling); len(callees) == 1 && slices.ContainsFunc(p.CallsIn(callees[0]), func(inner *flow.Call) bool {
			return inner.Func != nil && inner.Func.FullName() == "strconv.FormatBool"
		}) {
			return nil
		}
	}
	if !syntax.Is(syntax.Deref(p.Same(target).Type()), types.IsString) {
		return nil
	}
	site := &Site{Call: call}
	j := &judge{Package: p, ranges: r, site: site, settings: settings{weak: true}, seen: map[decode]bool{}}
	j.decode(decode{source, target, call})
	if j.risks = slices.DeleteFunc(j.risks, func(risk Risk) bool { return risk.Hazard != BoolText }); !j.conclude() {
		return nil
	}
	return site
}

// Wrappers describes the exported functions through which other packages can have a bool spelled as a digit.
func Wrappers(p *flow.Package, r *bounds.Ranges) map[*types.Func]flow.Decoding {
	all := map[*types.Func]flow.Decoding{}
	for _, site := range Sites(p, r) {
		if site.needs&BoolText != 0 {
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

func decoderRuns(p *flow.Package, site *Site, targets []ssa.Value) []decode {
	var decodes []decode
	for _, use := range p.Trace(site.config.Result(0), flow.Query{}) {
		if use.Call == nil || !use.Call.Has(model.RunsDecoder) {
			continue
		}
		if site.Call == site.config && use.Instr.Parent() == site.config.Instr.Parent() {
			site.Call = use.Call
		}
		for _, target := range targets {
			decodes = append(decodes, decode{use.Call.Args[1], target, use.Call})
		}
	}
	if len(decodes) == 0 {
		for _, target := range targets {
			decodes = append(decodes, decode{nil, target, site.config})
		}
	}
	return decodes
}

func optionLibrary(fn *types.Func) *types.Package {
	params := fn.Signature().Params()
	option := syntax.Element(params.At(params.Len() - 1).Type()).Underlying().(*types.Signature)
	return model.Named(option.Params().At(0).Type()).Obj().Pkg()
}

func confLibrary(fn *types.Func) *types.Package {
	// Export data may leave out the type's name, but not the method that takes it.
	method, _, _ := types.LookupFieldOrMethod(fn.Signature().Recv().Type(), true, nil, "UnmarshalWithConf")
	field, _, _ := types.LookupFieldOrMethod(method.(*types.Func).Signature().Params().At(2).Type(), true, nil, "DecoderConfig")
	return model.Named(field.Type()).Obj().Pkg()
}

// A judge collects the risks of one site.
type judge struct {
	*flow.Package
	ranges   *bounds.Ranges
	site     *Site
	settings settings
	seen     map[decode]bool
	risks    []Risk
}

// chosen reports whether the author asked for weak mode, rather than got it by default.
func (j *judge) chosen() bool {
	return j.site.Call.Op == model.Direct || j.site.config != nil || j.site.lib == nil
}

func (j *judge) decode(d decode) {
	if j.seen[d] {
		return
	}
	j.seen[d] = true
	for _, target := range j.Concrete(d.target, flow.Back{Local: true}) {
		param, isParam := target.(*ssa.Parameter)
		_, generic := types.Unalias(syntax.Deref(target.Type())).(*types.TypeParam)
		switch {
		case generic:
			j.instances(d, syntax.Deref(target.Type()).(*types.TypeParam))
		case j.Cell(target) != nil && types.IsInterface(syntax.Deref(target.Type())):
			// An any that holds a value already is decoded as that value's type.
			for _, held := range flow.StoresAt(target) {
				j.decode(decode{d.source, held.Val, d.call})
			}
		case !types.IsInterface(target.Type()):
			if !j.isDropped(target) {
				j.pair(d, target.Type(), flow.FieldOf(target))
			}
		case isParam:
			j.callers(d, param)
		}
	}
}

// callers judges a wrapper by what its callers pass.
func (j *judge) callers(d decode, target *ssa.Parameter) {
	wrapper := target.Parent()
	if fn := j.DeclOf(wrapper).Func; fn != nil && j.Row(fn).Has(model.DecodesWeakly) {
		return
	}
	var source *ssa.Parameter
	if d.source != nil && j.Same(d.source).Parent() == wrapper {
		source, _ = j.Same(d.source).(*ssa.Parameter)
	}
	if fn := j.DeclOf(wrapper).Func; source != nil && wrapper.Parent() == nil && fn != nil && j.site.wrappers != nil {
		j.site.wrappers[fn] = flow.Decoding{Wraps: true, Source: flow.ParamIndex(source), Target: flow.ParamIndex(target)}
	}
	calls, open := j.Callers(wrapper)
	for _, call := range calls {
		outer := decode{d.source, call.Args[flow.ParamIndex(target)], call}
		if source != nil {
			outer.source = call.Args[flow.ParamIndex(source)]
		}
		j.decode(outer)
	}
	if open {
		j.anyTarget(d, wrapper)
	}
}

// instances judges a generic wrapper by its type arguments.
func (j *judge) instances(d decode, param *types.TypeParam) {
	decl := j.DeclOf(d.call.Instr.Parent())
	if decl.Func == nil || j.Body(decl.Func) == nil {
		return
	}
	calls, open := j.Callers(j.Body(decl.Func))
	for _, call := range calls {
		if arguments := call.Instr.Common().StaticCallee().TypeArgs(); param.Index() < len(arguments) {
			outer := decode{d.source, d.target, call}
			if inner, ok := types.Unalias(syntax.Deref(arguments[param.Index()])).(*types.TypeParam); !ok {
				j.pair(outer, arguments[param.Index()], nil)
			} else if !j.seen[outer] {
				j.seen[outer] = true
				j.instances(outer, inner)
			}
		}
	}
	if open {
		j.anyTarget(d, j.Body(decl.Func))
	}
}

// anyTarget judges a wrapper that other packages call. They have no place for a fix, so the wrapper must be right for all.
func (j *judge) anyTarget(d decode, wrapper *ssa.Function) {
	if fn := j.DeclOf(wrapper).Func; fn == nil || !j.IsPublic(fn) {
		return
	}
	known := len(j.risks)
	for _, kind := range []types.BasicKind{types.Uint16, types.Int32, types.Float32, types.String} {
		j.pair(d, types.Typ[kind], nil)
		j.pair(d, types.NewMap(types.Typ[types.String], types.Typ[kind]), nil)
	}
	for i := known; i < len(j.risks); i++ {
		j.risks[i].Path, j.risks[i].unseen = "a caller's field", true
	}
}

// isDropped reports whether a target is never read, as when decoding only validates.
func (j *judge) isDropped(target ssa.Value) bool {
	if j.Cell(target) == nil {
		return false
	}
	return !slices.ContainsFunc(j.Users(target), func(user ssa.Instruction) bool {
		switch user := user.(type) {
		case *ssa.Store:
			return user.Val == target
		case *ssa.MakeInterface:
			return len(*user.Referrers()) > 1 || len(j.Users(target)) > 1 && !j.goesToDecoder(user)
		case *ssa.UnOp:
			// A validator looks at the value, and then it is gone too.
			uses := j.Trace(user, flow.Query{})
			return len(uses) == 0 || slices.ContainsFunc(uses, func(use flow.Use) bool { return !j.validates(use) })
		}
		return true
	})
}

func (j *judge) goesToDecoder(boxed *ssa.MakeInterface) bool {
	return slices.ContainsFunc(*boxed.Referrers(), func(user ssa.Instruction) bool {
		if store, ok := user.(*ssa.Store); ok {
			field := flow.FieldOf(store.Addr)
			return field != nil && field.Pkg() == j.site.lib
		}
		return user == ssa.Instruction(j.site.Call.Instr)
	})
}

var validators = syntax.NewVocabulary("validate validator validation")

func (j *judge) validates(use flow.Use) bool {
	return validators.In(j.NameOf(use.Instr.Parent())) && use.Fate&(flow.Returned|flow.Stored|flow.Encoded) == 0
}

// conclude keeps the risks that no hook covers, and reports whether any is a reason to report.
func (j *judge) conclude() bool {
	site := j.site
	for _, risk := range j.risks {
		if j.settings.covers(risk) || !j.settings.weak && risk.Hazard&(BoolText|FloatText) == 0 {
			continue
		}
		if risk.Hazard != FloatText || risk.likely || risk.parsed {
			site.needs |= risk.Hazard
		}
		if j.isReason(risk) {
			site.Risks = append(site.Risks, risk)
		}
	}
	if slices.ContainsFunc(j.risks, func(risk Risk) bool { return risk.mode }) {
		site.needs &^= Octal
		site.Risks = slices.DeleteFunc(site.Risks, func(risk Risk) bool { return risk.Hazard == Octal })
	}
	slices.SortStableFunc(site.Risks, func(a, b Risk) int { return int(a.Hazard) - int(b.Hazard) })
	return len(site.Risks) > 0
}

func (j *judge) isReason(risk Risk) bool {
	switch {
	case risk.Hazard&(Octal|BoolText) != 0 && !risk.likely:
		return false
	case risk.Hazard == FloatText && !risk.likely && (!risk.parsed || !j.chosen()):
		return false
	case risk.Hazard == Rounded && risk.unseen:
		// Few callers have a float32, and those have chosen it.
		return false
	case j.chosen():
		return true
	case risk.unseen:
		return false
	case risk.Hazard&(BoolText|FloatText) != 0:
		return risk.inMap
	}
	// Nearly every application has plain ints, so these alone are not reported.
	return risk.kind != types.Int && risk.kind != types.Int64 && risk.kind != types.Float64
}
