package bounds_test

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math/big"
	"slices"
)

// A machine runs the generated functions from their syntax, and so shares nothing with the analysis.
type machine struct {
	info  *types.Info
	funcs map[string]*ast.FuncDecl
	vars  map[types.Object]constant.Value
	fuel  int

	// show hears the value of each argument of a println.
	show func(call *ast.CallExpr, index int, value *big.Int)
}

// halt ends a run that divides by zero or loops too long.
type halt struct{}

func (m *machine) run(args ...*big.Int) {
	defer func() {
		if cause := recover(); cause != nil && cause != (halt{}) {
			panic(cause)
		}
	}()
	m.fuel = 6
	for i, field := range m.funcs["F"].Type.Params.List {
		m.vars[m.info.Defs[field.Names[0]]] = fit(constant.Make(args[i]), m.info.TypeOf(field.Type))
	}
	m.execute(m.funcs["F"].Body)
}

// execute returns nil unless the statement returns.
func (m *machine) execute(statement ast.Stmt) constant.Value {
	switch s := statement.(type) {
	case *ast.BlockStmt:
		for _, inner := range s.List {
			if result := m.execute(inner); result != nil {
				return result
			}
		}
	case *ast.IfStmt:
		if constant.BoolVal(m.evaluate(s.Cond)) {
			return m.execute(s.Body)
		}
		return m.execute(s.Else)
	case *ast.ForStmt:
		for constant.BoolVal(m.evaluate(s.Cond)) {
			if m.fuel--; m.fuel < 0 {
				panic(halt{})
			}
			if result := m.execute(s.Body); result != nil {
				return result
			}
		}
	case *ast.AssignStmt:
		m.vars[m.info.ObjectOf(s.Lhs[0].(*ast.Ident))] = m.evaluate(s.Rhs[0])
	case *ast.ExprStmt:
		m.evaluate(s.X)
	case *ast.ReturnStmt:
		if len(s.Results) == 0 {
			return constant.MakeUnknown()
		}
		return m.evaluate(s.Results[0])
	}
	return nil
}

func (m *machine) evaluate(expr ast.Expr) constant.Value {
	typed := m.info.Types[expr]
	if typed.Value != nil {
		return typed.Value
	}
	switch e := ast.Unparen(expr).(type) {
	case *ast.Ident:
		return m.vars[m.info.Uses[e]]
	case *ast.UnaryExpr:
		return fit(constant.UnaryOp(e.Op, m.evaluate(e.X), 0), typed.Type)
	case *ast.BinaryExpr:
		return fit(m.binary(e), typed.Type)
	default:
		return m.call(e.(*ast.CallExpr))
	}
}

func (m *machine) binary(e *ast.BinaryExpr) constant.Value {
	x := m.evaluate(e.X)
	if x.Kind() == constant.Bool && constant.BoolVal(x) == (e.Op == token.LOR) {
		return x
	}
	y, op := m.evaluate(e.Y), e.Op
	switch op {
	case token.SHL, token.SHR:
		return constant.Shift(x, op, uint(toBig(y).Uint64()))
	case token.EQL, token.NEQ, token.LSS, token.LEQ, token.GTR, token.GEQ:
		return constant.MakeBool(constant.Compare(x, op, y))
	case token.QUO, token.REM:
		if constant.Sign(y) == 0 {
			panic(halt{})
		}
		// go/constant overflows on the least int64 by -1.
		quotient, remainder := new(big.Int).QuoRem(toBig(x), toBig(y), new(big.Int))
		if op == token.QUO {
			return constant.Make(quotient)
		}
		return constant.Make(remainder)
	}
	return constant.BinaryOp(x, op, y)
}

func (m *machine) call(call *ast.CallExpr) constant.Value {
	if closure, ok := call.Fun.(*ast.FuncLit); ok {
		return m.execute(closure.Body)
	}
	var args []constant.Value
	for _, arg := range call.Args {
		args = append(args, m.evaluate(arg))
	}
	compare := func(a, b constant.Value) int { return toBig(a).Cmp(toBig(b)) }
	switch name := call.Fun.(*ast.Ident).Name; {
	case name == "println":
		for i, arg := range args {
			m.show(call, i, toBig(arg))
		}
		return nil
	case name == "min":
		return slices.MinFunc(args, compare)
	case name == "max":
		return slices.MaxFunc(args, compare)
	case m.funcs[name] != nil:
		m.vars[m.info.Defs[m.funcs[name].Type.Params.List[0].Names[0]]] = args[0]
		return m.execute(m.funcs[name].Body)
	}
	return fit(args[0], m.info.TypeOf(call))
}

func toBig(v constant.Value) *big.Int {
	if n, ok := constant.Val(v).(int64); ok {
		return big.NewInt(n)
	}
	return constant.Val(v).(*big.Int)
}

// fit stores a value in a type.
func fit(v constant.Value, t types.Type) constant.Value {
	switch name := t.(*types.Basic).Name(); name {
	case "float32":
		f, _ := constant.Float32Val(v)
		return constant.MakeFloat64(float64(f))
	case "float64":
		f, _ := constant.Float64Val(v)
		return constant.MakeFloat64(f)
	default:
		if k, ok := integerNamed[name]; ok {
			return constant.Make(k.wrap(toBig(v)))
		}
		return v
	}
}

var integerNamed = func() map[string]integer {
	named := map[string]integer{}
	for _, k := range integers {
		named[k.String()] = k
	}
	return named
}()
