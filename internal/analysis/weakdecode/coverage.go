package weakdecode

import (
	"go/constant"
	"go/token"
	"go/types"
	"reflect"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var (
	sourceKinds = []types.BasicKind{types.Bool, types.Int, types.Float64, types.String}
	targetKinds = []types.BasicKind{
		types.Int, types.Int8, types.Int16, types.Int32, types.Int64,
		types.Uint, types.Uint8, types.Uint16, types.Uint32, types.Uint64, types.Uintptr,
		types.Float32, types.Float64, types.String,
	}
)

func pairBit(from, to types.BasicKind) uint64 {
	return 1 << (slices.Index(sourceKinds, from)*len(targetKinds) + slices.Index(targetKinds, to))
}

// numberPairs are those from a number to a number.
var numberPairs = func() (bits uint64) {
	for _, to := range targetKinds {
		if to != types.String {
			bits |= pairBit(types.Int, to) | pairBit(types.Float64, to)
		}
	}
	return bits
}()

func isHook(sig *types.Signature) bool {
	params := sig.Params()
	if sig.Results().Len() != 2 || params.Len() < 2 {
		return false
	}
	first := params.At(0).Type()
	return params.Len() == 2 && model.Is(first, "reflect", "Value") ||
		params.Len() == 3 && (model.Is(first, "reflect", "Type") || model.Is(first, "reflect", "Kind"))
}

// hookActs runs a hook in the abstract on each pair of kinds, and notes those that it may do more with than hand back.
func hookActs(p *flow.Package, hook *ssa.Function) uint64 {
	var acts uint64
	for _, from := range sourceKinds {
		for _, to := range targetKinds {
			run := &trial{Package: p, known: map[ssa.Value]abstract{}, taken: map[[2]*ssa.BasicBlock]bool{}}
			params := hook.Params[len(hook.Params)-hook.Signature.Params().Len():]
			for i, kind := range []types.BasicKind{from, to} {
				if run.known[params[i]] = (abstract{typ: types.Typ[kind], data: i == 0}); model.Is(params[i].Type(), "reflect", "Kind") {
					run.known[params[i]] = reflectKind(types.Typ[kind])
				}
			}
			if len(params) == 3 {
				run.known[params[2]] = abstract{typ: types.Typ[from], data: true}
			}
			if run.acts(nil, hook.Blocks[0]) {
				acts |= pairBit(from, to)
			}
		}
	}
	return acts
}

// An abstract value is a constant, or stands for a value of a type, that type or its reflection.
type abstract struct {
	constant constant.Value
	typ      types.Type
	data     bool // it is the hook's input
}

func truth(b bool) abstract { return abstract{constant: constant.MakeBool(b)} }

func reflectKind(t types.Type) abstract {
	switch kind := syntax.Kind(t); {
	case kind == types.String:
		return abstract{constant: constant.MakeInt64(int64(reflect.String))}
	case kind != types.Invalid:
		// The two packages number bools, integers and floats alike.
		return abstract{constant: constant.MakeInt64(int64(kind))}
	}
	return abstract{}
}

type trial struct {
	*flow.Package
	known map[ssa.Value]abstract
	taken map[[2]*ssa.BasicBlock]bool
}

func (t *trial) acts(from, block *ssa.BasicBlock) bool {
	if t.taken[[2]*ssa.BasicBlock{from, block}] {
		return false
	}
	t.taken[[2]*ssa.BasicBlock{from, block}] = true
	for _, instr := range block.Instrs {
		switch instr := instr.(type) {
		case *ssa.Phi:
			t.known[instr] = t.eval(instr.Edges[slices.Index(block.Preds, from)])
		case *ssa.Return:
			return !t.eval(instr.Results[0]).data || !flow.IsNil(instr.Results[1])
		case *ssa.If:
			if cond := t.eval(instr.Cond).constant; cond != nil {
				if constant.BoolVal(cond) {
					return t.acts(block, block.Succs[0])
				}
				return t.acts(block, block.Succs[1])
			}
		}
	}
	return slices.ContainsFunc(block.Succs, func(next *ssa.BasicBlock) bool { return t.acts(block, next) })
}

func (t *trial) eval(v ssa.Value) abstract {
	if value, ok := t.known[v]; ok {
		return value
	}
	switch v := v.(type) {
	case *ssa.Const:
		return abstract{constant: v.Value, typ: v.Type()}
	case *ssa.MakeInterface:
		return abstract{typ: v.X.Type(), data: t.eval(v.X).data}
	case *ssa.ChangeInterface:
		return t.eval(v.X)
	case *ssa.UnOp:
		if operand := t.eval(v.X); v.Op == token.NOT && operand.constant != nil {
			return truth(!constant.BoolVal(operand.constant))
		}
		if origins := t.Origins(v, flow.Back{Local: true}); v.Op == token.MUL && origins[0] != v {
			return t.eval(origins[0])
		}
	case *ssa.Extract:
		if assert, ok := v.Tuple.(*ssa.TypeAssert); ok {
			operand := t.eval(assert.X)
			if v.Index == 1 {
				return truth(operand.data && types.Identical(operand.typ, assert.AssertedType))
			}
			return operand
		}
	case *ssa.BinOp:
		return t.compare(v)
	case *ssa.Call:
		call, _ := t.CallOf(v)
		return t.call(call)
	}
	return abstract{}
}

func (t *trial) compare(op *ssa.BinOp) abstract {
	x, y := t.eval(op.X), t.eval(op.Y)
	switch {
	case !flow.IsComparison(op.Op):
	case x.constant != nil && y.constant != nil:
		return truth(constant.Compare(x.constant, op.Op, y.constant))
	case model.Is(op.X.Type(), "reflect", "Type"):
		// A type that is not known is some special one.
		return truth((x.typ != nil && y.typ != nil && types.Identical(x.typ, y.typ)) == (op.Op == token.EQL))
	case types.IsInterface(op.X.Type()) && x.data != y.data:
		// So is a value that the input is compared with.
		return truth(op.Op == token.NEQ)
	}
	return abstract{}
}

func (t *trial) call(call *flow.Call) abstract {
	if call.Func == nil || call.Func.Pkg() == nil || call.Func.Pkg().Path() != "reflect" {
		return abstract{}
	}
	switch name := call.Func.Name(); name {
	case "TypeFor":
		return abstract{typ: call.Instr.Common().StaticCallee().TypeArgs()[0]}
	case "Implements", "IsNil":
		return truth(false)
	case "IsValid":
		return truth(true)
	case "TypeOf", "ValueOf", "Indirect", "Type", "Interface", "Zero":
		operand := t.eval(call.Args[0])
		return abstract{typ: operand.typ, data: operand.data}
	case "Kind", "CanInt", "CanUint", "CanFloat":
		if typ := t.eval(call.Args[0]).typ; typ != nil {
			return map[string]abstract{
				"Kind":     reflectKind(typ),
				"CanInt":   truth(syntax.Is(typ, types.IsInteger) && !syntax.Is(typ, types.IsUnsigned)),
				"CanUint":  truth(syntax.Is(typ, types.IsUnsigned)),
				"CanFloat": truth(syntax.Is(typ, types.IsFloat)),
			}[name]
		}
	}
	return abstract{}
}
