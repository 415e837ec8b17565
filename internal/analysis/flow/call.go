package flow

import (
	"go/ast"
	"go/constant"
	"go/types"
	"iter"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A Call is a call with its row in the table of APIs.
type Call struct {
	*model.Row
	Instr ssa.CallInstruction
	Func  *types.Func // nil for a built-in or a function value
	Args  []ssa.Value // the receiver comes first, however the method is called

	// InPlace means that the method writes its receiver and returns it.
	InPlace bool

	targets *targets // nil until asked for
}

func (p *Package) newCall(instr ssa.CallInstruction) *Call {
	common := instr.Common()
	call := &Call{Row: &noRow, Instr: instr, Args: common.Args}
	if common.IsInvoke() {
		call.Func, call.Args = common.Method.Origin(), append([]ssa.Value{common.Value}, common.Args...)
	} else if call.Func = Object(common.StaticCallee()); call.Func == nil {
		return call
	} else if bound, ok := common.Value.(*ssa.MakeClosure); ok {
		call.Args = slices.Concat(bound.Bindings, common.Args)
	}
	call.Row = p.Row(call.Func)
	if sig := call.Func.Signature(); sig.Recv() != nil && sig.Results().Len() > 0 && p.library(call.Func.Pkg()) != nil {
		number, _ := model.NumberOf(sig.Recv().Type())
		call.InPlace = number.Mutable && types.Identical(sig.Recv().Type(), sig.Results().At(0).Type()) &&
			(sig.Params().Len() > 0 || call.Op == model.NoOp)
	}
	return call
}

// Object returns the declared function that fn is or wraps, or nil.
func Object(fn *ssa.Function) *types.Func {
	if fn != nil {
		if obj, ok := fn.Object().(*types.Func); ok {
			return obj.Origin()
		}
	}
	return nil
}

// Row returns fn's row in the table of APIs.
func (p *Package) Row(fn *types.Func) *model.Row {
	row := p.rows[fn]
	if row == nil {
		if row = &noRow; p.library(fn.Pkg()) != nil {
			row = new(p.library(fn.Pkg()).Row(fn))
		}
		p.rows[fn] = row
	}
	return row
}

var noRow model.Row

func (p *Package) library(pkg *types.Package) *model.Package {
	library, ok := p.libraries[pkg]
	if !ok {
		library = model.Of(pkg)
		p.libraries[pkg] = library
	}
	return library
}

// Operand returns the argument that the call's row concerns.
func (c *Call) Operand() ssa.Value { return c.Args[c.Arg] }

// Radix returns the base that a parser reads in, or 0 if its text or a variable decides.
func (c *Call) Radix() int64 {
	if c.Base == 0 {
		return 10
	}
	base, _ := Int(c.Args[c.Base])
	return base
}

// Builtin returns the name of the built-in function that c calls, or "".
func (c *Call) Builtin() string {
	if builtin, ok := c.Instr.Common().Value.(*ssa.Builtin); ok {
		return builtin.Name()
	}
	return ""
}

// Result returns the value of the i'th result, or nil if nothing uses it.
func (c *Call) Result(i int) ssa.Value {
	value := c.Instr.Value()
	if value == nil {
		return nil
	}
	return Part(value, i)
}

// Part returns the i'th part of v, which is v itself unless it is a tuple.
func Part(v ssa.Value, i int) ssa.Value {
	if _, ok := v.Type().(*types.Tuple); !ok {
		if i > 0 {
			return nil
		}
		return v
	}
	for _, user := range *v.Referrers() {
		if extract, ok := user.(*ssa.Extract); ok && extract.Index == i && len(*extract.Referrers()) > 0 {
			return extract
		}
	}
	return nil
}

// CallOf returns the call that v is a result of, and which result, or nil.
func (p *Package) CallOf(v ssa.Value) (*Call, int) {
	index := 0
	if extract, ok := v.(*ssa.Extract); ok {
		v, index = extract.Tuple, extract.Index
	}
	if instr, ok := v.(*ssa.Call); ok {
		return p.calls[instr], index
	}
	return nil, 0
}

// CallsIn lists the calls of fn and of the closures in the same declaration.
func (p *Package) CallsIn(fn *ssa.Function) []*Call { return p.body(p.DeclOf(fn)).calls }

// Calls yields the live calls to functions of other packages with any of the roles.
func (p *Package) Calls(roles model.Role) iter.Seq[*Call] {
	return p.CallsTo(func(fn *types.Func) bool { return fn.Pkg() != p.Types && p.Row(fn).Has(roles) })
}

// CallsTo yields the live calls to the functions that match, in source order.
func (p *Package) CallsTo(match func(*types.Func) bool) iter.Seq[*Call] {
	return p.CallsAmong(p.Naming(match), match)
}

// Naming returns the declarations that name one of the functions that match.
func (p *Package) Naming(match func(*types.Func) bool) map[*syntax.Decl]bool {
	decls := map[*syntax.Decl]bool{}
	for _, fn := range p.Funcs {
		if match(fn) {
			for _, decl := range p.Mentioning(fn) {
				decls[decl] = true
			}
		}
	}
	return decls
}

// CallsAmong is CallsTo within some declarations.
func (p *Package) CallsAmong(decls map[*syntax.Decl]bool, match func(*types.Func) bool) iter.Seq[*Call] {
	return func(yield func(*Call) bool) {
		for _, decl := range p.Decls {
			if !decls[decl] {
				continue
			}
			p.Focus = decl
			calls := slices.Clone(p.body(decl).calls)
			slices.SortStableFunc(calls, func(a, b *Call) int { return int(a.Instr.Pos() - b.Instr.Pos()) })
			for _, call := range calls {
				if call.Func != nil && match(call.Func) && p.Live(call.Instr.Block()) && !yield(call) {
					return
				}
			}
		}
	}
}

// Syntax returns the expression of a call, or nil for an implicit one.
func (p *Package) Syntax(c *Call) *ast.CallExpr {
	call, _ := p.At(c.Instr.Common().Pos()).(*ast.CallExpr)
	return call
}

// Callees returns the bodies in this package that c may run, and whether those are all.
func (p *Package) Callees(c *Call) (bodies []*ssa.Function, all bool) {
	common := c.Instr.Common()
	switch {
	case c.Role != 0 || c.Op != model.NoOp || c.Makes != "" || c.Builtin() != "":
		return nil, false
	case common.IsInvoke():
		return p.implementations(c.Func, common.Value.Type()), false
	case c.Func != nil:
		if body := p.Body(c.Func); body != nil {
			return []*ssa.Function{body}, true
		}
		return nil, false
	}
	if c.targets == nil {
		c.targets = p.targetsOf(c)
	}
	return c.targets.bodies, c.targets.all
}

// targets are the functions that a function value may be.
type targets struct {
	bodies []*ssa.Function
	all    bool
}

func (p *Package) targetsOf(c *Call) *targets {
	var bodies []*ssa.Function
	all := true
	for _, origin := range p.Origins(c.Instr.Common().Value, Back{Elements: true, Opaque: true}) {
		if body := p.FunctionOf(origin); body != nil && len(body.Params) == len(c.Args) {
			bodies = append(bodies, body)
		} else {
			all = false
		}
	}
	return &targets{bodies, all && len(bodies) > 0}
}

// FunctionOf returns the body in this package of a function value, or nil.
func (p *Package) FunctionOf(v ssa.Value) *ssa.Function {
	if closure, ok := v.(*ssa.MakeClosure); ok {
		v = closure.Fn
	}
	fn, _ := v.(*ssa.Function)
	if fn == nil || fn.Parent() != nil {
		return fn
	}
	return p.Body(Object(fn))
}

func (p *Package) implementations(method *types.Func, of types.Type) (bodies []*ssa.Function) {
	if p.methods == nil {
		p.methods, p.implementing = map[string][]*types.Func{}, map[interfaceMethod][]*ssa.Function{}
		for _, decl := range p.Decls {
			if decl.Func != nil && decl.Func.Signature().Recv() != nil {
				p.methods[decl.Name()] = append(p.methods[decl.Name()], decl.Func)
			}
		}
	}
	wanted, _ := of.Underlying().(*types.Interface)
	key := interfaceMethod{wanted, method.Name()}
	if known, ok := p.implementing[key]; ok {
		return known
	}
	for _, fn := range p.methods[method.Name()] {
		if types.Implements(types.NewPointer(syntax.Deref(fn.Signature().Recv().Type())), wanted) {
			if body := p.Body(fn); body != nil {
				bodies = append(bodies, body)
			}
		}
	}
	p.implementing[key] = bodies
	return bodies
}

type interfaceMethod struct {
	of   *types.Interface
	name string
}

type callers struct {
	calls []*Call
	open  bool
}

// Callers returns the live calls to fn in this package, and whether there may be others.
func (p *Package) Callers(fn *ssa.Function) (calls []*Call, open bool) {
	if known := p.callers[fn]; known != nil {
		return known.calls, known.open
	}
	found := &callers{open: true}
	p.callers[fn] = found
	switch decl := p.DeclOf(fn); {
	case fn.Parent() != nil:
		var value ssa.Value = fn
		if closure := p.closure(fn); closure != nil {
			value = closure
		}
		uses, holders := p.Follow(value, Query{})
		for _, holder := range holders {
			for _, user := range p.Users(holder) {
				if call := p.calls[user]; call != nil && call.Instr.Common().Value == holder && len(call.Args) == len(fn.Params) && !slices.Contains(found.calls, call) &&
					types.Identical(call.Instr.Common().Signature(), fn.Signature) {
					found.calls = append(found.calls, call)
				}
			}
		}
		found.open = len(found.calls) == 0 || uses.Fate()&Escaped != 0
	case decl.Func != nil:
		for _, caller := range p.Mentioning(decl.Func) {
			found.calls = append(found.calls, p.body(caller).callsTo[decl.Func]...)
		}
		found.open = p.IsPublic(decl.Func) || !p.OnlyCalled(decl.Func)
	}
	found.calls = slices.DeleteFunc(found.calls, func(c *Call) bool { return !p.Live(c.Instr.Block()) })
	return found.calls, found.open
}

// IsPublic reports whether code outside the package can reach obj by name.
func (p *Package) IsPublic(obj types.Object) bool {
	return obj.Exported() && (obj.Pkg() != p.Types || p.Types.Name() != "main")
}

// IsParameter reports whether v is a parameter or a receiver.
func IsParameter(v ssa.Value) bool {
	_, is := v.(*ssa.Parameter)
	return is
}

// ParamIndex returns the place of a parameter among its function's.
func ParamIndex(param *ssa.Parameter) int { return slices.Index(param.Parent().Params, param) }

// Exits reports whether a call to fn never returns.
func (p *Package) Exits(fn *types.Func) bool {
	exits, known := p.exits[fn]
	if !known {
		p.exits[fn] = false
		if decl := p.Declaring(fn); decl != nil {
			exits = p.endsInExit(decl.Node.(*ast.FuncDecl).Body)
		} else {
			// Loggers end the program by convention, also behind an interface.
			exits = p.Row(fn).Has(model.Exits) || p.Summary(fn).Exits ||
				fn.Signature().Results().Len() == 0 && (strings.HasPrefix(fn.Name(), "Fatal") || strings.HasPrefix(fn.Name(), "Panic"))
		}
		p.exits[fn] = exits
	}
	return exits
}

func (p *Package) endsInExit(body *ast.BlockStmt) bool {
	if len(body.List) == 0 {
		return false
	}
	last, ok := body.List[len(body.List)-1].(*ast.ExprStmt)
	if !ok {
		return false
	}
	call, ok := last.X.(*ast.CallExpr)
	if !ok {
		return false
	}
	switch callee := p.Info.Uses[syntax.Name(call.Fun)].(type) {
	case *types.Builtin:
		ok = callee.Name() == "panic"
	case *types.Func:
		ok = p.Exits(callee.Origin())
	default:
		return false
	}
	if ok {
		for n := range ast.Preorder(body) {
			if _, returns := n.(*ast.ReturnStmt); returns {
				return false
			}
		}
	}
	return ok
}

// Constant returns the value of a constant, or nil.
func Constant(v ssa.Value) constant.Value {
	if boxed, ok := v.(*ssa.MakeInterface); ok {
		v = boxed.X
	}
	if c, ok := v.(*ssa.Const); ok {
		return c.Value
	}
	return nil
}

// Text returns the value of a string constant.
func Text(v ssa.Value) (string, bool) {
	if c := Constant(v); c != nil && c.Kind() == constant.String {
		return constant.StringVal(c), true
	}
	return "", false
}

// Int returns the value of a whole constant that fits an int64.
func Int(v ssa.Value) (int64, bool) {
	if c := Constant(v); c != nil && constant.ToInt(c).Kind() == constant.Int {
		return constant.Int64Val(constant.ToInt(c))
	}
	return 0, false
}

// Bool returns the value of a boolean constant.
func Bool(v ssa.Value) (value, ok bool) {
	if c := Constant(v); c != nil && c.Kind() == constant.Bool {
		return constant.BoolVal(c), true
	}
	return false, false
}

// IsNil reports whether v is the constant nil.
func IsNil(v ssa.Value) bool {
	c, ok := v.(*ssa.Const)
	return ok && c.IsNil()
}
