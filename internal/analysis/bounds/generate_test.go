package bounds_test

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"pgregory.net/rapid"
)

// An integer is a machine integer type.
type integer struct {
	bits   uint
	signed bool
}

var integers = []integer{{64, true}, {64, false}, {32, true}, {32, false}, {8, true}, {8, false}}

func (k integer) String() string {
	if k.signed {
		return fmt.Sprint("int", k.bits)
	}
	return fmt.Sprint("uint", k.bits)
}

// wrap is the conversion of n to the type.
func (k integer) wrap(n *big.Int) *big.Int {
	size := new(big.Int).Lsh(big.NewInt(1), k.bits)
	if n = new(big.Int).Mod(n, size); k.signed && n.Bit(int(k.bits)-1) == 1 {
		n.Sub(n, size)
	}
	return n
}

// boundaries are the numbers at and next to the ends of the types.
var boundaries = func() (all []*big.Int) {
	for _, power := range []uint{0, 7, 8, 24, 31, 32, 53, 63} {
		for _, offset := range []int64{-1, 0, 1} {
			n := new(big.Int).Lsh(big.NewInt(1), power)
			all = append(all, n.Add(n, big.NewInt(offset)), new(big.Int).Neg(n))
		}
	}
	return all
}()

type variable struct {
	name string
	integer
}

// A generator writes functions on integers, which show their variables with println.
type generator struct {
	*rapid.T
	vars    []variable
	names   int
	helpers strings.Builder
	nested  bool // within a helper, which calls no other
}

func pick[T any](g *generator, from ...T) T {
	return from[rapid.IntRange(0, len(from)-1).Draw(g.T, "")]
}

func (g *generator) name(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

func (g *generator) constant(k integer) string { return k.wrap(pick(g, boundaries...)).String() }

// operand is never constant, so that the compiler finds no overflow.
func (g *generator) operand(k integer, depth int) string {
	switch form := pick(g, "variable", "variable", "binary", "shift", "convert", "unary", "builtin", "call"); {
	case depth == 0:
	case form == "binary":
		op, right := pick(g, "+", "-", "*", "/", "%", "&", "|", "^", "&^"), g.value(k, depth-1)
		if right == "0" {
			right = "3"
		}
		return fmt.Sprintf("(%s %s %s)", g.operand(k, depth-1), op, right)
	case form == "shift":
		return fmt.Sprintf("(%s %s %s)", g.operand(k, depth-1), pick(g, ">>", "<<"), pick(g, "1", "7", "32", "63", "64", g.operand(integer{8, false}, 0)))
	case form == "convert":
		return fmt.Sprintf("%s(%s)", k, g.operand(pick(g, integers...), depth-1))
	case form == "unary":
		return fmt.Sprintf("(%s%s)", pick(g, "-", "^"), g.operand(k, depth-1))
	case form == "builtin":
		return fmt.Sprintf("%s(%s, %s)", pick(g, "min", "max"), g.operand(k, depth-1), g.value(k, depth-1))
	case form == "call":
		return g.call(k.String(), func() string { return g.operand(k, 1) })
	}
	v := pick(g, g.vars...)
	if v.integer == k {
		return v.name
	}
	return fmt.Sprintf("%s(%s)", k, v.name)
}

func (g *generator) value(k integer, depth int) string {
	if pick(g, true, true, false) {
		return g.constant(k)
	}
	return g.operand(k, depth)
}

// call declares a helper of one parameter, and calls it.
func (g *generator) call(result string, returned func() string) string {
	if g.nested {
		return returned()
	}
	name, k, outer := g.name("helper"), pick(g, g.vars...).integer, g.vars
	g.vars, g.nested = []variable{{"p", k}}, true
	fmt.Fprintf(&g.helpers, "func %s(p %s) %s {\nif %s {\nreturn %s\n}\n%sreturn %s\n}\n", name, k, result, g.condition(1), returned(), g.show(), returned())
	g.vars, g.nested = outer, false
	return fmt.Sprintf("%s(%s)", name, g.operand(k, 1))
}

func (g *generator) condition(depth int) string {
	v, op := pick(g, g.vars...), pick(g, "<", ">", "<=", ">=", "==", "!=")
	switch form := pick(g, "plain", "any", "joined", "not", "trip", "float", "call", "joined"); {
	case form == "any":
		k := pick(g, integers...)
		return fmt.Sprintf("%s %s %s", g.operand(k, 2), op, g.value(k, 1))
	case form == "trip":
		return fmt.Sprintf("%s(%s(%s)) %s %[3]s", v.integer, pick(g, integers...), v.name, pick(g, "==", "!="))
	case form == "float":
		return fmt.Sprintf("%s(%s) %s %s%s", pick(g, "float64", "float32"), v.name, op, g.constant(v.integer), pick(g, "", ".5"))
	case depth == 0:
	case form == "joined":
		return fmt.Sprintf("(%s %s %s)", g.condition(depth-1), pick(g, "&&", "||"), g.condition(depth-1))
	case form == "not":
		return fmt.Sprintf("!(%s)", g.condition(depth-1))
	case form == "call":
		return g.call("bool", func() string { return g.condition(depth - 1) })
	}
	return fmt.Sprintf("%s %s %s", v.name, op, g.value(v.integer, 0))
}

func (g *generator) show() string {
	var names []string
	for _, v := range g.vars {
		names = append(names, v.name)
	}
	return "println(" + strings.Join(names, ", ") + ")\n"
}

func (g *generator) block(depth int) string {
	outer, text := g.vars, g.show()
	for range pick(g, 1, 2, 3) {
		text += g.statement(depth) + "\n" + g.show()
	}
	g.vars = outer
	return text
}

func (g *generator) statement(depth int) string {
	v := pick(g, g.vars...)
	switch form := pick(g, "return", "if", "declare", "assign", "else", "flag", "loop", "closure"); {
	case form == "return":
		return fmt.Sprintf("if %s {\nreturn\n}", g.condition(2))
	case form == "declare":
		fresh := variable{g.name("v"), pick(g, integers...)}
		text := fresh.name + " := " + g.operand(fresh.integer, 2)
		g.vars = append(slices.Clip(g.vars), fresh)
		return text
	case depth == 0:
	case form == "if":
		return fmt.Sprintf("if %s {\n%s}", g.condition(2), g.block(depth-1))
	case form == "else":
		return fmt.Sprintf("if %s {\n%s} else {\n%s}", g.condition(2), g.block(depth-1), g.block(depth-1))
	case form == "flag":
		return fmt.Sprintf("%s := %s\n{\n%s}\nif %[1]s {\n%[4]s}", g.name("ok"), g.condition(2), g.block(0), g.block(depth-1))
	case form == "loop":
		return fmt.Sprintf("for %s {\n%s}", g.condition(1), g.block(depth-1))
	case form == "closure":
		return fmt.Sprintf("func() {\n%s}()", g.block(depth-1))
	}
	return v.name + " = " + g.value(v.integer, 2)
}

// generate returns a package whose function F takes two integers.
func generate(t *rapid.T) string {
	g := &generator{T: t}
	g.vars = []variable{{"a", pick(g, integers...)}, {"b", pick(g, integers...)}}
	body := g.block(2)
	return fmt.Sprintf("package p\nfunc F(a %s, b %s) {\n%s}\n%s", g.vars[0].integer, g.vars[1].integer, body, &g.helpers)
}
