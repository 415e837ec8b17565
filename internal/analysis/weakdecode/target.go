package weakdecode

import (
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/bounds"
	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/paths"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A judge finds the real targets of one site, and collects their risks.
type judge struct {
	*flow.Package
	bounds    *bounds.Solver
	paths     *paths.Finder
	site      *Site
	seen      map[decode]bool
	witnesses map[conversion]*evaluate.Witness
	risks     []Risk
}

func newJudge(p *flow.Package, solver *bounds.Solver, call *flow.Call) *judge {
	return &judge{
		Package: p, bounds: solver, paths: paths.New(p, solver),
		site: &Site{Call: call, wrappers: map[*types.Func]flow.Decoding{}},
		seen: map[decode]bool{}, witnesses: map[conversion]*evaluate.Witness{},
	}
}

func (j *judge) decode(d decode) {
	if j.seen[d] {
		return
	}
	j.seen[d] = true
	for _, target := range j.Concrete(d.target, flow.Back{Local: true}) {
		param, isParam := target.(*ssa.Parameter)
		typeParam, isGeneric := types.Unalias(syntax.Deref(target.Type())).(*types.TypeParam)
		switch {
		case isGeneric:
			j.instances(d, typeParam)
		case j.Cell(target) != nil && types.IsInterface(syntax.Deref(target.Type())):
			// An any that holds a value already is decoded as that value's type.
			for _, held := range flow.StoresAt(target) {
				j.decode(decode{d.source, held.Val, d.call})
			}
		case !types.IsInterface(target.Type()):
			j.pair(d, target.Type(), place{field: flow.FieldOf(target), uses: j.usesOf(target)})
		case isParam:
			j.callers(d, param)
		default:
			j.site.meetsUnmarshaler = true
		}
	}
}

// callers judges a wrapper by what its callers pass.
func (j *judge) callers(d decode, target *ssa.Parameter) {
	wrapper := target.Parent()
	fn := j.DeclOf(wrapper).Func
	if fn != nil && j.Row(fn).Has(model.DecodesWeakly) {
		// This is viper or koanf itself, whose users are judged instead.
		return
	}
	var source *ssa.Parameter
	if d.source != nil && j.Same(d.source).Parent() == wrapper {
		source, _ = j.Same(d.source).(*ssa.Parameter)
	}
	if source != nil && wrapper.Parent() == nil && fn != nil && j.site.wrappers != nil {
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
		j.anyTarget(d, fn)
	}
}

// instances judges a generic wrapper by its type arguments.
func (j *judge) instances(d decode, param *types.TypeParam) {
	fn := j.DeclOf(d.call.Instr.Parent()).Func
	if fn == nil || j.Body(fn) == nil {
		return
	}
	calls, open := j.Callers(j.Body(fn))
	for _, call := range calls {
		callee := call.Instr.Common().StaticCallee()
		if callee == nil || param.Index() >= len(callee.TypeArgs()) {
			continue
		}
		outer, argument := decode{d.source, d.target, call}, callee.TypeArgs()[param.Index()]
		if inner, isGeneric := types.Unalias(syntax.Deref(argument)).(*types.TypeParam); !isGeneric {
			j.pair(outer, argument, place{uses: j.decoded()})
		} else if !j.seen[outer] {
			j.seen[outer] = true
			j.instances(outer, inner)
		}
	}
	if open {
		j.anyTarget(d, fn)
	}
}

// anyTarget judges a wrapper that other packages call. They have no place for a fix, so the wrapper must be right for all.
func (j *judge) anyTarget(d decode, wrapper *types.Func) {
	j.site.meetsUnmarshaler = true
	if wrapper == nil || !j.IsPublic(wrapper) {
		return
	}
	at := place{unseen: true, uses: j.decoded()}
	for _, kind := range []types.BasicKind{types.Uint16, types.Int32, types.Float32, types.String} {
		j.pair(d, types.Typ[kind], at)
		j.pair(d, types.NewMap(types.Typ[types.String], types.Typ[kind]), at)
	}
}

// decoded stands for the uses of a target that outlives the decode.
func (j *judge) decoded() flow.Uses { return flow.Uses{{How: flow.Stored, Instr: j.site.Call.Instr}} }

// usesOf lists the decode, and then what happens to a target that is only read whole.
// It is empty if nothing reads the target, as when decoding only validates.
func (j *judge) usesOf(target ssa.Value) flow.Uses {
	if j.Cell(target) == nil {
		return j.decoded()
	}
	var reads flow.Uses
	users := j.Users(target)
	for _, user := range users {
		switch user := user.(type) {
		case *ssa.Store:
			if user.Val != target {
				continue
			}
		case *ssa.MakeInterface:
			if len(*user.Referrers()) <= 1 && (len(users) == 1 || j.goesToDecoder(user)) {
				continue
			}
		case *ssa.UnOp:
			if uses := j.Trace(user, flow.Query{}); len(uses) > 0 {
				reads = append(reads, uses...)
				continue
			}
		}
		return j.decoded()
	}
	if len(reads) == 0 {
		return nil
	}
	return append(j.decoded(), reads...)
}

func (j *judge) goesToDecoder(boxed *ssa.MakeInterface) bool {
	for _, user := range *boxed.Referrers() {
		if store, ok := user.(*ssa.Store); ok {
			field := flow.FieldOf(store.Addr)
			return field != nil && field.Pkg() == j.site.lib
		}
		if user == ssa.Instruction(j.site.Call.Instr) {
			return true
		}
	}
	return false
}
