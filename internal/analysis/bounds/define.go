package bounds

import (
	"go/constant"
	"go/token"
	"go/types"
	"math/big"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var operators = map[token.Token]model.Op{
	token.ADD: model.Add, token.SUB: model.Sub, token.MUL: model.Mul, token.QUO: model.Quo,
	token.REM: model.Mod, token.AND: model.And, token.SHR: model.Rsh,
}

// define bounds v by the instruction that makes it.
func (s *scope) define(v ssa.Value) interval.Interval {
	if call, index := s.flow.CallOf(v); call != nil {
		if call.InPlace && index == 0 {
			return s.initial(s.subjectOf(call.Args[0]))
		}
		return s.result(call, index, v.Type())
	}
	switch v := v.(type) {
	case *ssa.Const:
		return s.known(integerPart(v))
	case *ssa.Alloc:
		return s.known(interval.Of(0, 0))
	case *ssa.Parameter:
		return s.argument(v, s.unknown(v.Type()), (*scope).at)
	case *ssa.Phi:
		var bounds interval.Interval
		for _, edge := range s.flow.Entries(v.Block()) {
			bounds = bounds.Union(s.along(s.subjectOf(v.Edges[edge.Index]), edge))
		}
		return bounds
	case *ssa.ChangeType:
		return s.at(v.X, v)
	case *ssa.TypeAssert:
		return s.asserted(v)
	case *ssa.Extract:
		if assert, ok := v.Tuple.(*ssa.TypeAssert); ok && v.Index == 0 {
			return s.asserted(assert)
		}
	case *ssa.Convert:
		return s.convert(v.X, v)
	case *ssa.MultiConvert:
		return s.convert(v.X, v)
	case *ssa.BinOp:
		if !syntax.Is(v.Type(), types.IsInteger) {
			break
		}
		if op, ok := operators[v.Op]; ok {
			return s.fit(s.combine(op, v.X, v.Y, v), v.Type())
		}
		if v.Op == token.SHL && !s.isWide() {
			return s.fit(s.at(v.X, v).Lsh(s.at(v.Y, v)), v.Type())
		}
	case *ssa.UnOp:
		if v.Op == token.SUB {
			return s.fit(s.at(v.X, v).Neg(), v.Type())
		}
		if v.Op == token.MUL {
			return s.observe(subject{kind: memory, value: v}, v)
		}
	case *ssa.Field, *ssa.FieldAddr:
		return s.member(flow.FieldOf(v), v)
	}
	return s.unknown(v.Type())
}

func integerPart(c *ssa.Const) interval.Interval {
	if c.Value == nil || c.Value.Kind() != constant.Int && c.Value.Kind() != constant.Float {
		return interval.Of(0, 0)
	}
	whole := constant.BinaryOp(constant.Num(c.Value), token.QUO_ASSIGN, constant.Denom(c.Value))
	switch n := constant.Val(whole).(type) {
	case int64:
		return interval.Of(n, n)
	case *big.Int:
		return interval.Point(n)
	}
	return interval.All
}

// fit is the range of a result once it is stored in its type.
func (s *scope) fit(bounds interval.Interval, t types.Type) interval.Interval {
	if s.isWide() {
		return bounds.Meet(s.OfType(t))
	}
	return bounds.Wrap(s.OfType(t))
}

// cut is the range of a conversion. What is lost there is not held against later steps.
func (s *scope) cut(bounds interval.Interval, to types.Type) interval.Interval {
	if bounds.Within(s.OfType(to)) {
		return bounds
	}
	return s.unknown(to)
}

func (s *scope) convert(from ssa.Value, to interface {
	ssa.Value
	ssa.Instruction
}) interval.Interval {
	if !syntax.Is(from.Type(), types.IsInteger|types.IsFloat) {
		return s.unknown(to.Type())
	}
	bounds, exact := s.at(from, to), interval.Float64
	if syntax.Kind(to.Type()) == types.Float32 {
		exact = interval.Of(-1<<24, 1<<24)
	}
	if syntax.Is(to.Type(), types.IsFloat) && !bounds.Within(exact) {
		// Rounding moves a value by far less than its size.
		return bounds.Mul(interval.Of(0, 2))
	}
	return s.cut(bounds, to.Type())
}

// combine bounds the result of arithmetic before it is stored.
func (s *scope) combine(op model.Op, x, y ssa.Value, at ssa.Instruction) interval.Interval {
	a, b := s.at(x, at), s.at(y, at)
	if s.isWide() {
		switch fixedX, fixedY := s.fixed(x, at), s.fixed(y, at); {
		case a.IsEmpty() && b.IsEmpty():
			return interval.Empty
		case b.IsEmpty() && !fixedY.IsEmpty():
			b = fixedY
		case a.IsEmpty() && !fixedX.IsEmpty() && op != model.Quo:
			a = fixedX
		case op == model.Mul && !a.IsEmpty() && !b.IsEmpty():
		case op == model.Add || op == model.Mul:
			// An unknown factor is no evidence of a loss, and terms are seldom at their limits together.
			return a.Union(b)
		default:
			return interval.Empty
		}
	}
	if isFractional(x.Type()) && (op == model.Mul || op == model.Quo) {
		// The fractions that the intervals leave out count here.
		a = a.Add(interval.Of(-1, 1)).Meet(signOf(a))
		if op == model.Mul {
			b = b.Add(interval.Of(-1, 1)).Meet(signOf(b))
		} else if b.Has(new(big.Int)) {
			return a.Mul(interval.All)
		}
	}
	switch op {
	case model.Add:
		return a.Add(b)
	case model.Sub:
		return a.Sub(b)
	case model.Mul:
		return a.Mul(b)
	case model.Quo, model.DivMod:
		return a.Quo(b)
	case model.Mod:
		return a.Rem(b)
	case model.And:
		return a.And(b)
	case model.Rsh:
		return a.Rsh(b)
	}
	return interval.All
}

func signOf(a interval.Interval) interval.Interval {
	if a.Within(interval.Natural) {
		return interval.Natural
	}
	return interval.All
}

// fixed is the range of v if it has just one value, and otherwise empty.
func (s *scope) fixed(v ssa.Value, at ssa.Instruction) interval.Interval {
	if bounds := s.sound.at(v, at); !bounds.IsEmpty() && bounds.Lo.Cmp(bounds.Hi) == 0 {
		return bounds
	}
	return interval.Empty
}

// argument bounds a parameter by what is passed for it.
func (s *scope) argument(
	param *ssa.Parameter, unknown interval.Interval, measure func(*scope, ssa.Value, ssa.Instruction) interval.Interval,
) interval.Interval {
	index := flow.ParamIndex(param)
	if s.call != nil {
		if callees, _ := s.flow.Callees(s.call); slices.Contains(callees, param.Parent()) {
			return measure(s.outer, s.call.Args[index], s.call.Instr)
		}
	}
	if s.sound != s.root {
		return unknown
	}
	calls, open := s.flow.Callers(param.Parent())
	var bounds interval.Interval
	if open || len(calls) == 0 {
		if bounds = unknown; !s.isWide() {
			return bounds
		}
	}
	for _, call := range calls {
		bounds = bounds.Union(measure(s, call.Args[index], call.Instr))
	}
	return bounds
}

// stored bounds what an address holds before the function writes or tests it.
func (s *scope) stored(load *ssa.UnOp) interval.Interval {
	if member := flow.Member(load); member != nil {
		return s.member(member, load)
	}
	var bounds interval.Interval
	if alloc := s.flow.Cell(load.X); alloc != nil {
		if !s.flow.OnlyLoaded(alloc) {
			return s.unknown(load.Type())
		}
		if alloc.Parent() == load.Parent() {
			bounds = s.known(interval.Of(0, 0))
		}
		for _, store := range s.flow.Reaching(alloc, load) {
			if store.Parent() != load.Parent() {
				bounds = bounds.Union(s.at(store.Val, store))
			}
		}
		return bounds
	}
	if element, ok := load.X.(*ssa.IndexAddr); ok && s.isWide() {
		for _, put := range s.flow.Contents(element.X, flow.Back{}).Puts {
			bounds = bounds.Union(s.at(put.Value, put.Instr))
		}
		return bounds
	}
	if s.isWide() && s.isFlag(load.X) {
		return s.OfType(load.Type())
	}
	return s.unknown(load.Type())
}

// member bounds a field or a package-level variable by what the package stores there.
func (s *scope) member(obj types.Object, read ssa.Value) interval.Interval {
	if _, isNumber := model.NumberOf(read.Type()); isNumber && s.isDecoded(read) {
		return interval.All
	}
	stores := s.flow.Stores(obj)
	if s.isWide() && s.isChecked(obj, read.Parent()) {
		return interval.Empty
	}
	// A variable with an initializer and no other store serves as a constant.
	if field := obj.(*types.Var).IsField(); !s.isWide() && (field || len(stores) != 1 || s.flow.DeclOf(stores[0].Parent()).Func != nil) {
		return s.OfType(read.Type())
	}
	var bounds interval.Interval
	for _, store := range stores {
		bounds = bounds.Union(s.inMode(s.root).at(store.Val, store))
	}
	return bounds
}

// isDecoded reports whether v is a part of a variable that a parser fills in the same function.
func (s *scope) isDecoded(v ssa.Value) bool {
	const deepest = 16
	for range deepest {
		switch part := v.(type) {
		case *ssa.UnOp, *ssa.Field, *ssa.FieldAddr, *ssa.IndexAddr:
			v = *part.(ssa.Instruction).Operands(nil)[0]
		case *ssa.Alloc:
			// The variable of a range loop is a copy of an element.
			if stores := flow.StoresAt(part); len(stores) == 1 {
				if _, element := flow.Loaded(stores[0].Val).(*ssa.IndexAddr); element {
					v = stores[0].Val
					continue
				}
			}
			return slices.ContainsFunc(s.flow.CallsOn(v, v.Parent()), func(call *flow.Call) bool { return call.Has(model.DecodesText) })
		default:
			return false
		}
	}
	return false
}

// isChecked reports whether another function tests a field, as a Validate method does.
func (s *scope) isChecked(obj types.Object, here *ssa.Function) bool {
	return slices.ContainsFunc(s.flow.Accesses(obj), func(access ssa.Instruction) bool {
		v, ok := access.(ssa.Value)
		return ok && access.Parent() != here && s.factsOf(access.Parent()).firstTest[s.flow.Same(v)] != nil
	})
}

// anyLength is no tight bound, only one that no memory reaches.
var anyLength = interval.Unsigned(48)

func (s *scope) defineLength(v ssa.Value) interval.Interval {
	if array, ok := syntax.Underlying(syntax.Deref(v.Type())).(*types.Array); ok {
		return interval.Of(array.Len(), array.Len())
	}
	if same := s.flow.Same(v); same != v && flow.Loaded(v) != nil && flow.Loaded(same) == nil {
		return s.initial(subject{kind: length, value: same})
	}
	switch v := v.(type) {
	case *ssa.Const:
		text, _ := flow.Text(v)
		return interval.Of(int64(len(text)), int64(len(text)))
	case *ssa.Parameter:
		return s.argument(v, anyLength, (*scope).length)
	case *ssa.MakeSlice:
		return s.at(v.Len, v).Meet(anyLength)
	case *ssa.ChangeType:
		return s.length(v.X, v)
	case *ssa.Convert:
		if !syntax.Is(v.X.Type(), types.IsInteger) {
			return s.length(v.X, v)
		}
	case *ssa.Slice:
		return s.sliceLength(v).Meet(anyLength)
	case *ssa.Phi:
		var bounds interval.Interval
		for _, edge := range s.flow.Entries(v.Block()) {
			bounds = bounds.Union(s.along(subject{kind: length, value: v.Edges[edge.Index]}, edge))
		}
		return bounds
	case *ssa.Call:
		switch call, _ := s.flow.CallOf(v); {
		case call.Builtin() == "append":
			return s.length(call.Args[0], v).Add(s.length(call.Args[1], v)).Meet(anyLength)
		case call.Op == model.Same:
			return s.length(call.Args[0], v)
		}
	}
	return anyLength
}

func (s *scope) sliceLength(slice *ssa.Slice) interval.Interval {
	low, high := interval.Of(0, 0), s.length(slice.X, slice)
	if slice.Low != nil {
		low = s.at(slice.Low, slice).Meet(anyLength)
	}
	if slice.High != nil {
		high = s.at(slice.High, slice)
	}
	// In x[i:i+2] and x[i-2:i] the unknown cancels out.
	lowBase, lowOffset := s.offset(slice.Low)
	if highBase, highOffset := s.offset(slice.High); lowBase != nil && highBase != nil && s.isSameIndex(lowBase, highBase) {
		return interval.Of(highOffset-lowOffset, highOffset-lowOffset)
	}
	return high.Sub(low)
}

func (s *scope) isSameIndex(a, b ssa.Value) bool {
	x, isOp := a.(*ssa.BinOp)
	if y, ok := b.(*ssa.BinOp); ok && isOp {
		return x.Op == y.Op && s.isSameIndex(x.X, y.X) && s.isSameIndex(x.Y, y.Y)
	}
	return s.flow.Same(a) == s.flow.Same(b) || flow.Constant(a) != nil && flow.Constant(a) == flow.Constant(b)
}

// offset splits an index into a value and a constant.
func (s *scope) offset(v ssa.Value) (ssa.Value, int64) {
	if v == nil {
		return nil, 0
	}
	if sum, ok := v.(*ssa.BinOp); ok {
		x, y := sum.X, sum.Y
		if sum.Op == token.ADD && flow.Constant(x) != nil {
			x, y = y, x
		}
		if n, constant := flow.Int(y); constant && (sum.Op == token.ADD || sum.Op == token.SUB) {
			base, offset := s.offset(x)
			if sum.Op == token.SUB {
				n = -n
			}
			return base, offset + n
		}
	}
	return v, 0
}
