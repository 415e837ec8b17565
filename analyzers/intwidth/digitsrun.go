package intwidth

// The witness of a digit loop is a numeral that wraps, and gets past each test that the code makes of its total.

import (
	"go/constant"
	"go/token"
	"go/types"
	"math/big"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/bounds"
	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A turn is one round of a digit loop.
type turn struct {
	*digitLoop
	before    *big.Int
	character byte
}

// plainTurn is one that every parser accepts. A test that comes out otherwise for a long numeral is taken to refuse it.
func (l *digitLoop) plainTurn() turn { return turn{l, big.NewInt(1), '2'} }

// tests lists the comparisons that may find the total too large. known is false if one of them cannot be run.
func (l *digitLoop) tests() (tests []*ssa.BinOp, known bool) {
	for test := range l.pass.Operations(l.product.Parent()) {
		if !flow.IsComparison(test.Op) || !l.dependsOnTotal(test) || isEquality(test) && flow.Constant(test.Y) != nil && isSmall(test.Y) {
			continue
		}
		if l.plainTurn().value(test.X, test) == nil || l.plainTurn().value(test.Y, test) == nil {
			return nil, false
		}
		tests = append(tests, test)
	}
	return tests, true
}

func (l *digitLoop) dependsOnTotal(v ssa.Value) bool {
	if op, ok := v.(*ssa.BinOp); ok && !l.spellings[v] {
		return l.dependsOnTotal(op.X) || l.dependsOnTotal(op.Y)
	}
	return l.spellings[l.pass.Same(v)] || bounds.Converted(v) != nil && l.dependsOnTotal(bounds.Converted(v))
}

// witness tries numerals that wrap to a small number, to a negative one, and to one that is larger than the total before it.
func (l *digitLoop) witness(tests []*ssa.BinOp) *evaluate.Witness {
	limits := l.pass.Bounds.OfType(l.product.Type())
	size := new(big.Int).Lsh(big.NewInt(1), l.pass.Paths.FormOf(l.product.Type()).Bits)
	for _, numeral := range []*big.Int{new(big.Int).Add(size, big.NewInt(1)), new(big.Int).Add(limits.Hi, big.NewInt(1)), new(big.Int).Add(size, limits.Hi)} {
		if total := l.read(numeral.String(), tests); total != nil && total.Cmp(numeral) != 0 {
			return evaluate.Known(`"`+numeral.String()+`" becomes `+total.String(), false)
		}
	}
	return nil
}

// read returns the total for a numeral, or nil if a test refuses it or the loop does not read decimal digits.
func (l *digitLoop) read(numeral string, tests []*ssa.BinOp) *big.Int {
	if plain := l.plainTurn().after(); plain == nil || plain.Cmp(big.NewInt(12)) != 0 {
		return nil
	}
	total := new(big.Int)
	for i := range len(numeral) {
		now := turn{l, total, numeral[i]}
		refuses := func(test *ssa.BinOp) bool {
			isInLoop := l.pass.MayFollow(test, l.product) && l.head.Dominates(test.Block())
			return (isInLoop && i > 0 || i == len(numeral)-1) && now.holds(test) != l.plainTurn().holds(test)
		}
		if total = now.after(); slices.ContainsFunc(tests, refuses) {
			return nil
		}
	}
	return total
}

func (t turn) after() *big.Int { return t.compute(t.total) }

func (t turn) holds(test *ssa.BinOp) bool {
	x, y := t.value(test.X, test), t.value(test.Y, test)
	return x != nil && y != nil && constant.Compare(constant.Make(x), test.Op, constant.Make(y))
}

// value is v as an instruction sees it, or nil if it depends on more than the total, the character and constants.
func (t turn) value(v ssa.Value, at ssa.Instruction) *big.Int {
	p := t.pass
	switch made, _ := v.(ssa.Instruction); {
	case p.Same(v) == p.Same(t.digitLoop.character):
		return big.NewInt(int64(t.character))
	case !syntax.Is(v.Type(), types.IsInteger):
		return nil
	case flow.Constant(v) != nil:
		n, _ := new(big.Int).SetString(flow.Constant(v).ExactString(), 10)
		return n
	case t.spellings[p.Same(v)] && p.Precedes(made, t.product) && (p.MayFollow(at, t.product) || p.Precedes(t.product, at)):
		return t.before
	case t.spellings[p.Same(v)]:
		return t.after()
	}
	return t.compute(v)
}

// compute runs a conversion or an operation as Go does.
func (t turn) compute(v ssa.Value) (result *big.Int) {
	if from := bounds.Converted(v); from != nil {
		result = t.value(from, v.(ssa.Instruction))
	} else if op, ok := v.(*ssa.BinOp); ok {
		result = operate(op.Op, t.value(op.X, op), t.value(op.Y, op))
	}
	if result == nil {
		return nil
	}
	return t.pass.Paths.FormOf(v.Type()).Wrap(result)
}

func operate(op token.Token, x, y *big.Int) *big.Int {
	switch {
	case x == nil || y == nil:
	case op == token.ADD:
		return new(big.Int).Add(x, y)
	case op == token.SUB:
		return new(big.Int).Sub(x, y)
	case op == token.MUL:
		return new(big.Int).Mul(x, y)
	case op == token.AND:
		return new(big.Int).And(x, y)
	case op == token.QUO && y.Sign() != 0:
		return new(big.Int).Quo(x, y)
	}
	return nil
}
