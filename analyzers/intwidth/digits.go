package intwidth

// A loop reads a number digit by digit, and wraps when there are too many. digitsrun.go finds the witness.
//
//	n = n*10 + int(c-'0')  ->  if n > math.MaxInt/10 || n*10+int(c-'0') < n { return 0, errors.New(...) }
//	                           n = n*10 + int(c-'0')

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/bounds"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

var digitsKind = &evidence.Kind{Name: "digits", Standing: evidence.StrictOnly, Signals: []*evidence.Signal{evidence.OwnText}}

// A digitLoop makes a new total of ten times the old one and the next character.
type digitLoop struct {
	pass       *report.Pass
	product    *ssa.BinOp
	total      *ssa.BinOp
	old        ssa.Value
	character  ssa.Value
	spellings  map[ssa.Value]bool // of the total, old or new
	head       *ssa.BasicBlock
	assignment *ast.AssignStmt // of the product
}

func digitLoops(p *report.Pass) {
	seen := map[*syntax.Decl]bool{}
	for instr := range p.Converting(func(c syntax.Conversion) bool {
		if !isCharacter(c.From) || seen[c.Decl] {
			return false
		}
		seen[c.Decl] = true
		return multipliesByTen(p, c.Decl.Node)
	}) {
		for _, fn := range p.Functions(p.DeclOf(instr.Parent())) {
			for product := range p.Operations(fn) {
				if loop := digitLoopOf(p, product); loop != nil {
					loop.consider()
				}
			}
		}
	}
}

func isCharacter(t types.Type) bool {
	return syntax.Kind(t) == types.Uint8 || syntax.Kind(t) == types.Int32
}

// multipliesByTen spares the many functions that convert a byte the cost of SSA.
func multipliesByTen(p *report.Pass, root ast.Node) bool {
	isTen := func(e ast.Expr) bool {
		value := p.Info.Types[e].Value
		return value != nil && value.Kind() == constant.Int && value.ExactString() == "10"
	}
	for n := range ast.Preorder(root) {
		switch n := n.(type) {
		case *ast.BinaryExpr:
			if n.Op == token.MUL && (isTen(n.X) || isTen(n.Y)) {
				return true
			}
		case *ast.AssignStmt:
			if n.Tok == token.MUL_ASSIGN && isTen(n.Rhs[0]) {
				return true
			}
		}
	}
	return false
}

// digitLoopOf returns nil unless an operation is the product of such a loop.
func digitLoopOf(p *report.Pass, product *ssa.BinOp) *digitLoop {
	old, ten := product.X, product.Y
	if flow.Constant(old) != nil {
		old, ten = ten, old
	}
	if n, _ := flow.Int(ten); product.Op != token.MUL || n != 10 || syntax.Kind(product.Type()) == types.Invalid || !syntax.Is(product.Type(), types.IsInteger) {
		return nil
	}
	l := &digitLoop{pass: p, product: product, old: old, head: p.Loop(product.Block(), product.Parent().Blocks[0])}
	if l.head == nil || !l.findTotal() || !l.findSpellings() {
		return nil
	}
	if l.assignment = assignmentOf(p, product); l.assignment == nil {
		return nil
	}
	return l
}

// assignmentOf returns the assignment to one variable that an operation is a part of, or nil.
func assignmentOf(p *report.Pass, op *ssa.BinOp) (found *ast.AssignStmt) {
	for n := range ast.Preorder(p.DeclOf(op.Parent()).Node) {
		if assign, ok := n.(*ast.AssignStmt); ok && len(assign.Lhs) == 1 && assign.Pos() <= op.Pos() && op.Pos() < assign.End() {
			found = assign
		}
	}
	return found
}

// findTotal looks for the sum of the product and a character, less any constant.
func (l *digitLoop) findTotal() bool {
	for _, user := range l.pass.Users(l.product) {
		sum, ok := user.(*ssa.BinOp)
		if !ok || sum.Op != token.ADD {
			continue
		}
		digit := sum.Y
		if digit == l.product {
			digit = sum.X
		}
		if l.total, l.character = sum, characterIn(digit); l.character == nil {
			continue
		}
		if users := l.pass.Users(sum); len(users) == 1 {
			if less, ok := users[0].(*ssa.BinOp); ok && less.Op == token.SUB && flow.Constant(less.Y) != nil {
				l.total = less
			}
		}
		return true
	}
	return false
}

// characterIn returns the byte or the rune that a digit is computed from, or nil.
func characterIn(digit ssa.Value) ssa.Value {
	if op, ok := digit.(*ssa.BinOp); ok && flow.Constant(op.Y) != nil && (op.Op == token.SUB || op.Op == token.AND) {
		return characterIn(op.X)
	}
	if from := bounds.Converted(digit); from != nil {
		return characterIn(from)
	}
	if flow.Constant(digit) != nil || !isCharacter(digit.Type()) {
		return nil
	}
	return digit
}

// findSpellings follows the new total through merges and memory, and reports whether it becomes the old one.
func (l *digitLoop) findSpellings() bool {
	p := l.pass
	l.spellings = map[ssa.Value]bool{l.total: true}
	for queue := []ssa.Value{l.total}; len(queue) > 0; queue = queue[1:] {
		for _, user := range p.Users(queue[0]) {
			switch user := user.(type) {
			case *ssa.Phi:
				if !l.spellings[user] {
					l.spellings[user], queue = true, append(queue, user)
				}
			case *ssa.Store:
				if from := flow.Loaded(l.old); from != nil && p.Same(from) == p.Same(user.Addr) {
					l.spellings[p.Same(l.old)] = true
				}
			}
		}
	}
	return l.spellings[p.Same(l.old)]
}

func (l *digitLoop) consider() {
	p := l.pass
	c := report.Candidate{Kind: digitsKind, What: "the loop adds digits to " + syntax.Quote(l.oldExpr()) + " until it wraps", Fixes: report.One(l.refuse)}
	c.Loss = evidence.Loss{Node: l.assignment, Step: l.product, Number: l.text(), Uses: keptUses(p, l.total)}
	if tests, known := l.tests(); !known {
		c.Checked = "the code compares the number with a limit that is out of sight"
	} else if l.countsDigits() {
		c.Checked = "the code limits the number of digits"
	} else {
		c.Witness = l.witness(tests)
	}
	p.Consider(c)
}

// oldExpr returns the expression of the total that is multiplied.
func (l *digitLoop) oldExpr() ast.Expr {
	_, old, _ := factorsOf(l.pass, l.product, l.old)
	return old
}

// text returns the string or the slice that the characters are taken from, or nil.
func (l *digitLoop) text() ssa.Value {
	if element, ok := flow.Loaded(l.character).(*ssa.IndexAddr); ok {
		return element.X
	}
	switch character := l.character.(type) {
	case *ssa.Index:
		return character.X
	case *ssa.Lookup:
		return character.X
	case *ssa.Extract:
		if next, ok := character.Tuple.(*ssa.Next); ok {
			return next.Iter.(*ssa.Range).X
		}
	}
	return nil
}

// countsDigits reports whether the text is short, or its length or a counter of the loop is compared with anything but its end.
func (l *digitLoop) countsDigits() bool {
	p, text := l.pass, l.text()
	const longEnough = 20
	if text != nil && !interval.Of(longEnough, longEnough).Within(p.Bounds.Length(text, l.product)) {
		return true
	}
	isLength := func(v ssa.Value) bool {
		call, _ := p.CallOf(v)
		return call != nil && call.Builtin() == "len"
	}
	isEnd := func(v ssa.Value) bool {
		n, constant := flow.Int(v)
		return constant && n <= 1 || slices.ContainsFunc(p.Origins(v, flow.Back{Local: true}), isLength)
	}
	isPiece := func(v ssa.Value) bool {
		piece, ok := v.(*ssa.Slice)
		return ok && piece.High != nil && p.Bounds.Length(piece, l.product).Within(interval.Of(0, longEnough-1))
	}
	if text != nil && slices.ContainsFunc(p.Origins(text, flow.Back{Local: true}), isPiece) {
		return true
	}
	for test := range p.Operations(l.product.Parent()) {
		if !flow.IsComparison(test.Op) {
			continue
		}
		for _, sides := range [][2]ssa.Value{{test.X, test.Y}, {test.Y, test.X}} {
			length, _ := p.CallOf(sides[0])
			isOwnLength := isLength(sides[0]) && text != nil && p.Same(length.Args[0]) == p.Same(text) && flow.Constant(sides[1]) != nil
			if (isOwnLength || l.isCounter(sides[0])) && !isEnd(sides[1]) {
				return true
			}
		}
	}
	return false
}

// isCounter reports whether v is computed, by sums and differences, from a place in the text or a count that the loop keeps.
func (l *digitLoop) isCounter(v ssa.Value) bool {
	isStep := func(v ssa.Value) bool {
		step, ok := v.(*ssa.BinOp)
		return ok && (step.Op == token.ADD || step.Op == token.SUB) && l.head.Dominates(step.Block()) && !l.spellings[step] && characterIn(step) == nil
	}
	switch v := v.(type) {
	case *ssa.Extract:
		_, isRanged := v.Tuple.(*ssa.Next)
		return isRanged && v.Index == 1
	case *ssa.Phi:
		return !l.spellings[v] && slices.ContainsFunc(l.pass.Origins(v, flow.Back{Local: true}), isStep)
	case *ssa.BinOp:
		return (v.Op == token.ADD || v.Op == token.SUB) && (l.isCounter(v.X) || l.isCounter(v.Y))
	}
	return false
}

// refuse returns nil unless the new total can be spelled before the product is assigned.
func (l *digitLoop) refuse() *fix.Fix {
	p, assign := l.pass, l.assignment
	f := p.Edit.New("Refuse a number that does not fit", nil)
	old, rest, total := l.oldExpr(), assign.Rhs[0], "$1"
	if l.total.Pos() >= assign.End() {
		// The digit is added by a statement of its own.
		add := assignmentOf(p, l.total)
		if add == nil || add.Tok != token.ADD_ASSIGN || !f.IsVisible(add.Rhs[0], assign.Pos()) {
			return nil
		}
		rest, total = add.Rhs[0], "$0*10+($1)"
	}
	if !f.IsStable(old) || !f.IsStable(rest) {
		return nil
	}
	greatest := "@math.Max" + limitName(syntax.Kind(l.product.Type()))
	if !hasLimits(f, syntax.Kind(l.product.Type()), assign.Pos()) {
		greatest = f.TypeName(assign.Pos(), l.product.Type()) + "(^uint(0)>>1)"
	}
	f.Guard(fix.Refusal{
		Operand: fix.Expr(old), More: []fix.Operand{fix.Expr(rest)}, Name: "n", Exit: l.otherRefusal(),
		Lost: "$0 > " + greatest + "/10 || " + total + " < $0", Message: "the number has too many digits",
	})
	f.Doubt("the least integer is refused too, if its sign is applied afterwards")
	return f
}

// otherRefusal spells the return by which a function without an error turns down other text, or returns "".
func (l *digitLoop) otherRefusal() string {
	p := l.pass
	for _, ret := range p.Returns(l.product.Parent()) {
		isComputed := func(v ssa.Value) bool { return flow.Constant(v) == nil }
		if len(ret.Results) < 2 || slices.ContainsFunc(ret.Results, isComputed) {
			continue
		}
		if succeeds, isBool := flow.Bool(ret.Results[1]); isBool && !succeeds {
			for n := range ast.Preorder(p.DeclOf(ret.Parent()).Node) {
				if statement, ok := n.(*ast.ReturnStmt); ok && statement.Pos() == ret.Pos() && len(statement.Results) > 0 && p.Edit.IsVisible(statement, l.assignment.Pos()) {
					return p.Edit.Text(statement)
				}
			}
		}
	}
	return ""
}
