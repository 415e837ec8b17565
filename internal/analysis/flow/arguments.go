package flow

import (
	"go/ast"
	"go/constant"
	"regexp"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// slot splits the index of an argument in the source into that of a parameter and, for a variadic one, of an element.
func (c *Call) slot(index int) (param, element int) {
	if last := len(c.Args) - 1; c.Instr.Common().Signature().Variadic() && index >= last {
		return last, index - last
	}
	return index, -1
}

// Passes reports whether a call has v as an argument, counted from the receiver and with variadic ones spelled out.
func (p *Package) Passes(call *Call, index int, v ssa.Value) bool {
	param, element := call.slot(index)
	if element < 0 {
		return call.Args[param] == v
	}
	return slices.ContainsFunc(p.Contents(call.Args[param], Back{Local: true}).Puts, func(put Put) bool {
		at, _ := Int(put.Key)
		return put.Value == v && at == int64(element)
	})
}

// UsageIn says what a call does to one of its arguments, if the table tells. expr may be nil.
func (p *Package) UsageIn(expr *ast.CallExpr, arg ast.Node) Usage {
	if expr == nil {
		return 0
	}
	for _, call := range p.body(p.Enclosing(expr.Pos())).calls {
		if i := slices.IndexFunc(expr.Args, func(e ast.Expr) bool { return e == arg }); i >= 0 && call.Instr.Common().Pos() == expr.Lparen && call.Func != nil {
			param, element := call.slot(i + len(call.Args) - call.Instr.Common().Signature().Params().Len())
			how, _ := p.usageOf(call, param, element)
			return how
		}
	}
	return 0
}

var floatVerb = regexp.MustCompile(`%[^a-zA-Z%]*[eEfFgG]`)

// HasFloatVerb reports whether a call has a format that only a float suits. expr may be nil.
func (p *Package) HasFloatVerb(expr *ast.CallExpr) bool {
	return expr != nil && slices.ContainsFunc(expr.Args, func(arg ast.Expr) bool {
		format := p.Info.Types[arg].Value
		return format != nil && format.Kind() == constant.String && floatVerb.MatchString(constant.StringVal(format))
	})
}
