package fix

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"strconv"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A Refusal stops a value that would be lost: with an error where the function
// returns one, and otherwise with a panic, which needs review.
type Refusal struct {
	Operand Operand
	Lost    string // header of an if statement, a template on $0
	Message string // a format with one verb for the operand, or with none

	// Name is for a variable that holds the operand, if that takes one.
	Name string

	// Via is a template on $0 for what to check in the operand's stead, and Type its type.
	Via, Type string
	More      []Operand // from $1 on in Via and in Lost

	// Exit is the statement by which a function without an error turns down other input. It takes the place of the panic.
	Exit string
}

// CanReturnError reports whether a refusal at n would return an error.
func (e *Editor) CanReturnError(n ast.Node, operand ast.Expr) bool {
	statement := e.Statement(n)
	return statement != nil && e.returnsError(n) && (e.canCheckEarly(statement, operand) || e.canHoist(statement, operand))
}

func (e *Editor) returnsError(n ast.Node) bool {
	sig, _, _ := e.Function(n)
	return sig != nil && sig.Results().Len() > 0 && syntax.IsError(sig.Results().At(sig.Results().Len()-1).Type())
}

// Refuse checks r.Operand before it is used, and returns what to use instead, if anything.
// Where no statement can go before, it wraps the operand in a function literal.
func (f *Fix) Refuse(r Refusal) Operand {
	expr := r.Operand.Expr
	statement := f.Statement(expr)
	if statement != nil {
		isEarly := r.Via == "" && f.canCheckEarly(statement, expr)
		// The other operands may not have their values yet.
		if isEarly && len(r.More) == 0 {
			statement = f.earliest(statement, expr)
		}
		// An error is worth moving the earlier calls for.
		if isEarly || f.canHoist(statement, expr) || f.returnsError(statement) && f.hoistCallsBefore(statement, expr) {
			checked, lines := r.Operand, []string(nil)
			if r.Via != "" || !f.IsStable(expr) {
				name, declaration := f.hoisted(statement, r.Name, cmp.Or(r.Via, "$0"), append([]Operand{r.Operand}, r.More...))
				checked, lines = name, []string{declaration}
			}
			f.Before(statement, append(lines, f.check(statement, statement.Pos(), r, checked)...)...)
			return checked
		}
	}
	pos, name := expr.Pos(), f.unusedName(expr.Pos(), r.Name)
	typeName := f.Expand(pos, r.Type, nil)
	if typeName == "" {
		typeName = f.TypeName(pos, f.typeOf(r.Operand))
	}
	lines := append(ifThen(f.Expand(pos, r.Lost, Args(append([]Operand{Code(name)}, r.More...)...)), append(f.releases(expr, pos), f.panics(pos, r, Code(name)))), "return "+name)
	indent := "\n" + f.Source(pos).indent(pos)
	before, after := r.Operand.affixes(false)
	viaBefore, viaAfter, _ := strings.Cut(r.Via, "$0")
	viaBefore = f.Expand(pos, viaBefore, Args(append([]Operand{r.Operand}, r.More...)...))
	return Operand{
		Expr: expr,
		Prefix: "func(" + name + " " + typeName + ") " + typeName + " {" + indent + "\t" + strings.Join(lines, indent+"\t") +
			indent + "}(" + viaBefore + before,
		Suffix: after + viaAfter + ")",
	}
}

func (f *Fix) hoisted(statement ast.Stmt, name, template string, operands []Operand) (variable Operand, declaration string) {
	name = f.Declare(statement, name)
	return Code(name), name + " := " + f.Expand(statement.Pos(), template, Args(operands...))
}

// hoistCallsBefore moves the calls that a statement makes before operand into variables, in their order, and reports whether it can.
func (f *Fix) hoistCallsBefore(statement ast.Stmt, operand ast.Expr) bool {
	calls := f.callsBefore(statement, operand)
	for _, call := range calls {
		f.Substitute(call, f.Hoist(Expr(call), "value").Text)
		f.Doubt("the refusal drops the results of the calls before it")
	}
	return calls != nil
}

// CanHoist reports whether operand can move into a variable ahead of its statement.
func (e *Editor) CanHoist(operand ast.Expr) bool {
	statement := e.Statement(operand)
	return statement != nil && e.canHoist(statement, operand)
}

// Hoist declares a variable for operand ahead of its statement, and returns it.
func (f *Fix) Hoist(operand Operand, name string) Operand {
	statement := f.Statement(operand.Expr)
	variable, declaration := f.hoisted(statement, name, "$0", []Operand{operand})
	f.Before(statement, declaration)
	return variable
}

// Guard is Refuse for an operand that stays in its place.
func (f *Fix) Guard(r Refusal) {
	switch use := f.Refuse(r); {
	case use.Expr == nil:
		f.Substitute(r.Operand.Expr, use.Text)
	case use != r.Operand:
		f.Rewrite(use.Expr, "$0", Args(use))
	}
}

// Substitute puts text in the place of an expression that has moved, comments and all.
func (f *Fix) Substitute(moved ast.Node, text string) {
	source := f.Source(moved.Pos())
	f.edit(source, source.Offset(moved.Pos()), source.Offset(moved.End()), text)
}

// RefuseAfter checks r.Operand, which must be stable, behind a statement in a list.
func (f *Fix) RefuseAfter(statement ast.Stmt, r Refusal) {
	f.After(statement, f.check(statement, statement.End(), r, r.Operand)...)
}

func (e *Editor) typeOf(operand Operand) types.Type {
	t := e.Info.TypeOf(operand.Expr)
	for name := range strings.FieldsFuncSeq(operand.Suffix, func(r rune) bool { return r == '.' || r == ')' }) {
		field, _, _ := types.LookupFieldOrMethod(t, true, e.pass.Pkg, name)
		t = field.Type()
	}
	switch {
	case operand.Addr:
		return types.NewPointer(t)
	case operand.Prefix == "(*":
		return syntax.Deref(t)
	}
	return t
}

// check spells the refusal with the names that are in scope at pos, at either end of the statement.
func (f *Fix) check(statement ast.Stmt, pos token.Pos, r Refusal, operand Operand) []string {
	lost, exit := f.Expand(pos, r.Lost, Args(append([]Operand{operand}, r.More...)...)), f.releases(statement, pos)
	if r.Exit != "" && !f.returnsError(statement) {
		return ifThen(lost, append(exit, r.Exit))
	}
	if !f.returnsError(statement) {
		return ifThen(lost, append(exit, f.panics(pos, r, operand)))
	}
	if f.skipsWork(statement, pos) {
		f.Doubt("the new return skips the work that follows")
	}
	if pending := f.pendingError(statement, pos); pending != "" {
		lost = unlessFailed(pending, lost)
	}
	return ifThen(lost, append(exit, f.returnsFailure(statement, pos, r, operand)))
}

func (f *Fix) returnsFailure(statement ast.Stmt, pos token.Pos, r Refusal, operand Operand) string {
	sig, fields, _ := f.Function(statement)
	var results []string
	for _, field := range fields.Results.List {
		for range max(len(field.Names), 1) {
			if len(results) < sig.Results().Len()-1 {
				results = append(results, f.zero(pos, field.Type))
			}
		}
	}
	failure := "@errors.New(" + strconv.Quote(r.Message) + ")"
	if strings.Contains(r.Message, "%") {
		failure = "@fmt.Errorf(" + strconv.Quote(r.Message) + ", $0)"
	}
	return "return " + strings.Join(append(results, f.Expand(pos, failure, Args(operand))), ", ")
}

func ifThen(header string, statements []string) []string {
	lines := []string{"if " + header + " {"}
	for _, statement := range statements {
		lines = append(lines, "\t"+statement)
	}
	return append(lines, "}")
}

func (f *Fix) panics(pos token.Pos, r Refusal, operand Operand) string {
	f.Doubt("it panics where the function has no error to return")
	if !strings.Contains(r.Message, "%") {
		return f.Expand(pos, "panic("+strconv.Quote(r.Message)+")", nil)
	}
	return f.Expand(pos, "panic(@fmt.Sprintf("+strconv.Quote(r.Message)+", $0))", Args(operand))
}
