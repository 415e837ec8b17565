package fix

import (
	"go/ast"
	"go/scanner"
	"go/token"
	"go/types"
	"go/version"
	"regexp"
	"strconv"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/model"
)

// An Operand is an expression that a template refers to.
type Operand struct {
	Expr ast.Expr // nil for text that is not in the source
	Text string

	// Prefix and Suffix go round Expr: a conversion, or the embedded fields on the way to a method.
	Prefix, Suffix string

	// Addr means that Expr is a variable, whose address a method call takes by itself.
	Addr bool
}

// Expr makes an operand of an expression.
func Expr(e ast.Expr) Operand { return Operand{Expr: e} }

// Code makes an operand of new text.
func Code(text string) Operand { return Operand{Text: text} }

// As converts an operand to a predeclared type, unless it has that type.
func (e *Editor) As(expr ast.Expr, kind types.BasicKind) Operand {
	if types.Identical(e.Info.TypeOf(expr), types.Typ[kind]) {
		return Expr(expr)
	}
	return Operand{Expr: expr, Prefix: types.Typ[kind].Name() + "(", Suffix: ")"}
}

// Factor makes an operand that can stand in a product or a quotient.
func Factor(e ast.Expr) Operand {
	if isPrimary(e) {
		return Expr(e)
	}
	return Operand{Expr: e, Prefix: "(", Suffix: ")"}
}

// affixes returns what to write round an operand, before a selector or not.
func (o Operand) affixes(selected bool) (before, after string) {
	before, after = o.Prefix, o.Suffix
	if before == "" && (selected || after != "") && !isPrimary(o.Expr) {
		before, after = "(", ")"+after
	}
	if o.Addr && !selected {
		before = "&" + before
	}
	return before, after
}

func isPrimary(e ast.Expr) bool {
	switch e.(type) {
	case *ast.BinaryExpr, *ast.UnaryExpr, *ast.StarExpr:
		return false
	}
	return true
}

var (
	placeholder = regexp.MustCompile(`\$[0-9r]\.?|@[a-z]+\.|#[a-z]+`)
	operandMark = regexp.MustCompile(`\$[0-9r]`)
	allocation  = regexp.MustCompile(`\bnew\((@[a-z]+\.\w+)\)`)
	anyWord     = regexp.MustCompile(`\bany\b`)
)

// Operands maps the digit or letter after a $ to an operand.
type Operands map[byte]Operand

// Args numbers operands from $0.
func Args(list ...Operand) Operands {
	operands := Operands{}
	for i, operand := range list {
		operands[byte('0'+i)] = operand
	}
	return operands
}

func (f *Fix) spell(o Operand, selected bool) string {
	before, after := o.affixes(selected)
	if o.Expr != nil {
		o.Text = f.Text(o.Expr)
	}
	return before + o.Text + after
}

// Expand fills in a template for use at pos.
func (f *Fix) Expand(pos token.Pos, template string, operands Operands) string {
	if !f.IsBuiltin(pos, "new") {
		template = allocation.ReplaceAllString(template, "(&$1{})")
	}
	if !f.IsBuiltin(pos, "any") || !f.Allows(pos, "go1.18") {
		template = anyWord.ReplaceAllString(template, "interface{}")
	}
	f.blocked = f.blocked || f.hidesPredeclared(pos, template)
	return placeholder.ReplaceAllStringFunc(template, func(mark string) string {
		switch name := strings.TrimSuffix(mark[1:], "."); {
		case mark[0] == '$':
			operand := operands[mark[1]]
			if operand.Expr != nil {
				f.Moved(operand.Expr)
			}
			return f.spell(operand, len(mark) > 2) + mark[2:]
		case mark[0] == '#':
			return f.unusedName(pos, name)
		case name == "lib":
			return f.Qualifier(pos, f.Lib)
		case name == "number":
			return f.Qualifier(pos, model.NumberPackage(f.Lib))
		case name == "from":
			return f.Qualifier(pos, f.From)
		default:
			return f.standard(pos, name)
		}
	})
}

// hidesPredeclared reports whether a template uses a name such as len or int64 that has another meaning at pos.
func (e *Editor) hidesPredeclared(pos token.Pos, template string) bool {
	var words scanner.Scanner
	words.Init(token.NewFileSet().AddFile("", -1, len(template)), []byte(template), nil, 0)
	for previous := token.SEMICOLON; previous != token.EOF; {
		_, kind, word := words.Scan()
		isQualified := previous == token.PERIOD || previous == token.ILLEGAL
		if kind == token.IDENT && !isQualified && types.Universe.Lookup(word) != nil && !e.IsBuiltin(pos, word) {
			return true
		}
		previous = kind
	}
	return false
}

// unusedName returns a name that means nothing at pos.
func (f *Fix) unusedName(pos token.Pos, name string) string {
	fresh := name
	for n := 2; f.lookup(pos, fresh) != nil; n++ {
		fresh = name + strconv.Itoa(n)
	}
	return fresh
}

// Allows reports whether the file at pos may use a version of the language.
func (e *Editor) Allows(pos token.Pos, language string) bool {
	has := e.Info.FileVersions[e.Source(pos).Syntax]
	return has == "" || version.Compare(has, language) >= 0
}

// Rewrite replaces an expression by a template. Operands that it uses once and in
// their old order stay where they are, so that comments and fixes inside them survive.
func (f *Fix) Rewrite(n ast.Node, template string, operands Operands) {
	var pieces []string
	var kept []Operand
	piece, from := "", 0
	for _, at := range operandMark.FindAllStringIndex(template, -1) {
		operand := operands[template[at[0]+1]]
		if operand.Expr == nil || operand.Expr.Pos() < n.Pos() || operand.Expr.End() > n.End() ||
			len(kept) > 0 && operand.Expr.Pos() < kept[len(kept)-1].Expr.End() {
			continue
		}
		before, after := operand.affixes(strings.HasPrefix(template[at[1]:], "."))
		pieces = append(pieces, piece+f.Expand(n.Pos(), template[from:at[0]], operands)+before)
		kept, piece, from = append(kept, operand), after, at[1]
	}
	start := n.Pos()
	for i, operand := range kept {
		f.replace(start, operand.Expr.Pos(), pieces[i])
		start = operand.Expr.End()
	}
	f.replace(start, n.End(), piece+f.Expand(n.Pos(), template[from:], operands))
}

// Wrap puts an expression in a template as $0.
func (f *Fix) Wrap(e ast.Expr, template string) { f.Rewrite(e, template, Args(Expr(e))) }

// TypeName spells a type at pos.
func (f *Fix) TypeName(pos token.Pos, t types.Type) string {
	return types.TypeString(t, func(pkg *types.Package) string { return strings.TrimSuffix(f.Qualifier(pos, pkg), ".") })
}

// Disjunction puts a template with || in parentheses, if the expression that it replaces is an operand of &&.
func (e *Editor) Disjunction(replaced ast.Expr, template string) string {
	if parent, ok := e.Parent(replaced).(*ast.BinaryExpr); ok && parent.Op != token.LOR {
		return "(" + template + ")"
	}
	return template
}
