// Once a decode keeps numbers, the code that expects a float64 is given one:
//
//	fmt.Printf("%.2f", numberAsFloat(fields["price"]))
//	reflect.DeepEqual(floatsExceptLong(want), floatsExceptLong(got))
//	yaml.Marshal(plainNumbers(tree))

package jsonnumber

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/candidates"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

const seenOutOfSight = "code out of sight gets a json.Number where it had a float64"

// adapt rewrites the uses that can tell a json.Number from a float64. d is nil for a decode in another package.
func adapt(p *report.Pass, f *fix.Fix, uses flow.Uses, d *candidates.Document) {
	done := map[ssa.Instruction]bool{}
	for _, use := range uses {
		if assert, ok := use.Instr.(*ssa.TypeAssert); ok && use.How == flow.Asserted {
			if !done[assert] && !knowsNumber(p, assert.X) {
				rewriteAssertion(p, f, assert, d, true)
			}
			done[assert] = true
			continue
		}
		helper := adapterFor(p, use)
		switch {
		case helper != nil && (knowsNumber(p, use.Value) || convert(p, f, operandsOf(p, use), *helper)):
		case helper != nil || use.Is(flow.Escaped):
			f.Doubt(seenOutOfSight)
		case use.Is(flow.Reflected | flow.Used):
			f.Doubt("reflection, templates and libraries get a json.Number where they had a float64")
		}
	}
}

// adaptReturning rewrites the assertions that a document may get to by ways out of sight.
func adaptReturning(p *report.Pass, f *fix.Fix, adapted flow.Uses) {
	for _, assert := range openAssertions(p) {
		if !slices.ContainsFunc(adapted, func(use flow.Use) bool { return use.Instr == assert }) {
			rewriteAssertion(p, f, assert, nil, false)
		}
	}
}

// openAssertions lists the assertions to float64 alone of a caller's argument, or of a part of a document from a cache, a context or the like.
func openAssertions(p *report.Pass) []*ssa.TypeAssert {
	type open struct{}
	return flow.Remember(p.Package, open{}, func() []*ssa.TypeAssert {
		return slices.DeleteFunc(floatAssertions(p), func(assert *ssa.TypeAssert) bool {
			isGiven := slices.ContainsFunc(p.Origins(assert.X, flow.Back{Whole: true}), flow.IsParameter)
			return knowsNumber(p, assert.X) || !isGiven && !(isPartOfDocument(p, assert.X) && isOfUnknownOrigin(p, assert.X))
		})
	})
}

// adapterFor returns the helper that makes a use work as before, or nil if it takes a json.Number as it is.
func adapterFor(p *report.Pass, use flow.Use) *fix.Helper {
	call := use.Call
	isScalar := syntax.IsAny(p.Same(use.Value).Type())
	switch {
	case comparesDocuments(p, use), use.Is(flow.Encoded) && isNormalized(p, use):
		return &floatsExceptLong
	case use.Is(flow.Compared) && call == nil:
		if isComparedWithFloat(p, use.Instr.(*ssa.BinOp)) {
			return &numberAsFloat
		}
	case use.Is(flow.Keyed):
		return &floatsExceptLong
	case call == nil:
		// An assertion to a type parameter, or to a Stringer, may take the whole document and change it.
		if use.Is(flow.Reflected) {
			return &numberAsFloat
		}
	case call.Op == model.Matches, call.IsReflection() && use.Is(flow.Reflected), fillsInteger(p, use):
		return &floatsExceptLong
	case call.Has(model.Prints) && call.Has(model.Reflects) && len(call.Args) > 1:
		// A template compares and formats by type.
		return &floatsExceptLarge
	case use.Is(flow.Spaced), use.Is(flow.Encoded) && use.Is(flow.Reflected), castsToInteger(p, use), isAmongArguments(use):
		return &plainNumbers
	case call.Has(model.Equates | model.StoresFloats), use.Remote && use.Is(flow.Asserted|flow.PrintedFixed|flow.PrintedWhole):
		return &floatsExceptLong
	case use.Is(flow.PrintedWhole) && isScalar:
		return &numberAsBig
	case wantsFloatVerb(use.Format) && use.Is(flow.Written), use.Is(flow.Logged) && p.HasFloatVerb(p.Syntax(call)):
		if isScalar {
			return &numberAsFloat
		}
		return &floatsExceptLong
	}
	return nil
}

// isAmongArguments reports whether an unknown function takes the value as one of any number, as a database takes
// the arguments of a statement. Such a function goes by their types, and would take a json.Number for a string.
func isAmongArguments(use flow.Use) bool {
	return use.How == flow.Passed && use.Call.Instr.Common().Signature().Variadic() && use.Index == len(use.Call.Args)-1
}

func isComparedWithFloat(p *report.Pass, comparison *ssa.BinOp) bool {
	isFloat := func(v ssa.Value) bool {
		boxed, ok := v.(*ssa.MakeInterface)
		return ok && isFloat64(boxed.X.Type()) || isFloat64(v.Type())
	}
	return isFloat(comparison.X) || isFloat(comparison.Y)
}

// isNormalized reports whether a value is encoded so that it can be compared or hashed, for which 1.0 must still come out as 1.
func isNormalized(p *report.Pass, encode flow.Use) bool {
	if encode.Call != nil && !encode.Remote {
		if maker, _ := p.CallOf(p.Same(encode.Call.Args[0])); maker != nil && len(maker.Args) == 1 && syntax.HasMethod(writerType(maker.Args[0]), "Sum") {
			return true
		}
	}
	uses, _ := textUses(p, encode)
	return slices.ContainsFunc(uses, func(use flow.Use) bool {
		if use.Call == nil || use.Call.Func == nil || use.Call.Func.Pkg() == nil {
			return use.Is(flow.Compared | flow.Keyed)
		}
		root, _, _ := strings.Cut(use.Call.Func.Pkg().Path(), "/")
		isHashed := root == "crypto" || root == "hash" || syntax.HasMethod(use.Call.Args[0].Type(), "Sum")
		return isHashed || use.Call.Func.FullName() == "bytes.Equal" || use.Call.Has(model.Equates)
	})
}

// writerType returns the type that a writer has before it is made an io.Writer.
func writerType(writer ssa.Value) types.Type {
	switch conversion := writer.(type) {
	case *ssa.ChangeInterface:
		return conversion.X.Type()
	case *ssa.MakeInterface:
		return conversion.X.Type()
	}
	return writer.Type()
}

// operandsOf lists the expressions by which a use gets its value. In a comparison they are both sides.
func operandsOf(p *report.Pass, use flow.Use) (operands []ast.Expr) {
	if use.Call == nil {
		switch node := p.At(use.Instr.Pos()).(type) {
		case *ast.BinaryExpr:
			return []ast.Expr{node.X, node.Y}
		case *ast.TypeAssertExpr:
			return []ast.Expr{node.X}
		case *ast.IndexExpr:
			return []ast.Expr{node.Index}
		}
		for n := range ast.Preorder(p.Enclosing(use.Pos()).Node) {
			if clause, ok := n.(*ast.CaseClause); ok && clause.Case < use.Pos() && use.Pos() < clause.Colon {
				if statement, ok := p.Parent(p.Parent(clause)).(*ast.SwitchStmt); ok && statement.Tag != nil {
					return []ast.Expr{statement.Tag}
				}
			}
		}
		return nil
	}
	expr, all := p.Operands(use.Call)
	for i, operand := range all {
		isSpread := expr.Ellipsis.IsValid() && i == len(all)-1
		isPassed := isSpread && use.Call.Args[i] == use.Value || !isSpread && p.Passes(use.Call, i, use.Value)
		if isPassed || use.Call.Has(model.Equates) {
			operands = append(operands, operand.Expr)
		}
	}
	return operands
}

var (
	anyType    = types.Universe.Lookup("any").Type()
	objectType = types.NewMap(types.Typ[types.String], anyType)
	arrayType  = types.NewSlice(anyType)
)

// isDecodedType reports whether t is one of the types that decoding into an any gives.
func isDecodedType(t types.Type) bool {
	return syntax.IsAny(t) || types.Identical(t, objectType) || types.Identical(t, arrayType)
}

// convert passes the operands through a helper, if they have such a type. It reports whether one has.
func convert(p *report.Pass, f *fix.Fix, operands []ast.Expr, helper fix.Helper) (converted bool) {
	for _, operand := range operands {
		t := p.Info.TypeOf(operand)
		if !isDecodedType(t) {
			continue
		}
		template := f.Use(operand.Pos(), helper) + "($0)"
		call, _ := p.Parent(operand).(*ast.CallExpr)
		isSpread := call != nil && call.Ellipsis.IsValid() && operand == call.Args[len(call.Args)-1]
		if !syntax.IsAny(t) && (isSpread || !syntax.IsAny(p.Expected(operand))) {
			template += ".(" + f.TypeName(operand.Pos(), t) + ")"
		}
		f.Wrap(operand, template)
		converted = true
	}
	return converted
}
