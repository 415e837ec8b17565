package flow

import (
	"go/ast"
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

// IsOwn reports whether a package is in the module that is being analyzed.
func (p *Package) IsOwn(pkg *types.Package) bool {
	return pkg == p.Types || pkg != nil && p.Module != "" && strings.HasPrefix(pkg.Path()+"/", p.Module+"/")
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

// Assertion returns the type assertion, or the arm of a type switch, that gives v. It may be nil.
func Assertion(v ssa.Value) *ssa.TypeAssert {
	if part, ok := v.(*ssa.Extract); ok && part.Index == 0 {
		v = part.Tuple
	}
	assert, _ := v.(*ssa.TypeAssert)
	return assert
}
