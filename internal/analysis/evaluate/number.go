package evaluate

import (
	"math/big"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
)

// A value is the result of a step. Every finite float is a rational, so a real
// operation is the exact one followed by rounding to the form of its result.
type value struct {
	n     *big.Rat // nil unless the state is computed
	form  Form     // with the precision that a BigFloat has taken
	text  string   // if it is printed
	state state
}

type state uint8

const (
	computed  state = iota
	arbitrary       // Go leaves the result to the processor, or it is infinite
	refused
	impossible // the input cannot occur, or would stop the program
)

// hold rounds an exact result to a form. from is the form of the operand that it is converted from.
func hold(n *big.Rat, form, from Form) value {
	switch form.Kind {
	case BigInt:
		n = round(n, model.ToZero)
	case Integer:
		return holdInteger(round(n, model.ToZero).Num(), form, from)
	case Float, BigFloat:
		rounded := new(big.Float).SetPrec(form.Bits).SetMode(form.Mode).SetRat(n)
		if form.Kind == Float && rounded.MantExp(nil) > largestExponent(form) {
			return value{state: arbitrary}
		}
		n, _ = rounded.Rat(nil)
	}
	return value{n: n, form: form}
}

func largestExponent(float Form) int {
	if float == Float32 {
		return 128
	}
	return 1024
}

func holdInteger(n *big.Int, form, from Form) value {
	limits := form.Limits()
	switch {
	case limits.Has(n):
	case from.Kind == Float:
		return value{state: arbitrary}
	case from.Kind == BigFloat && n.Sign() > 0:
		n = limits.Hi
	case from.Kind == BigFloat:
		n = limits.Lo
	default:
		if from.Kind == BigInt && form.Unsigned && form.Bits == 64 {
			// big.Int.Uint64 takes the low bits of the magnitude.
			n = new(big.Int).Abs(n)
		}
		n = form.Wrap(n)
	}
	return value{n: new(big.Rat).SetInt(n), form: form}
}

// Wrap returns what an Integer form keeps of n.
func (f Form) Wrap(n *big.Int) *big.Int {
	least := f.Limits().Lo
	n = new(big.Int).Sub(n, least)
	return n.And(n, interval.Unsigned(int(f.Bits)).Hi).Add(n, least)
}

// round drops a fraction.
func round(n *big.Rat, how model.Rounding) *big.Rat {
	if n.IsInt() {
		return n
	}
	whole, rest := new(big.Int).QuoRem(n.Num(), n.Denom(), new(big.Int))
	pastHalf := rest.Abs(rest).Lsh(rest, 1).Cmp(n.Denom())
	away := false
	switch how {
	case model.Down:
		away = n.Sign() < 0
	case model.Up:
		away = n.Sign() > 0
	case model.Nearest:
		away = pastHalf >= 0
	case model.NearestEven:
		away = pastHalf > 0 || pastHalf == 0 && whole.Bit(0) == 1
	}
	if away {
		whole.Add(whole, big.NewInt(int64(n.Sign())))
	}
	return new(big.Rat).SetInt(whole)
}

func roundTo(n *big.Rat, places int, how model.Rounding) *big.Rat {
	unit := powerOfTen(places)
	return new(big.Rat).Quo(round(new(big.Rat).Mul(n, unit), how), unit)
}

func powerOfTen(exponent int) *big.Rat { return power(big.NewRat(10, 1), exponent) }

func power(base *big.Rat, exponent int) *big.Rat {
	times := big.NewInt(int64(max(exponent, -exponent)))
	result := new(big.Rat).SetFrac(new(big.Int).Exp(base.Num(), times, nil), new(big.Int).Exp(base.Denom(), times, nil))
	if exponent < 0 {
		result.Inv(result)
	}
	return result
}

// format prints a value as strconv.FormatFloat and big.Float.Text do. A number that is not binary has all its digits.
func (v value) format(verb byte, precision int) string {
	switch {
	case v.form.isBinary():
		return new(big.Float).SetPrec(v.form.Bits).SetRat(v.n).Text(verb, precision)
	case verb == 'f' && precision >= 0:
		return v.n.FloatString(precision)
	}
	if decimals, finite := v.n.FloatPrec(); finite {
		return v.n.FloatString(decimals)
	}
	return v.n.RatString()
}

// digits returns the shortest decimal that identifies a value.
func (v value) digits() *big.Rat {
	if !v.form.isBinary() {
		return v.n
	}
	return number(v.format('g', -1))
}

func number(numeral string) *big.Rat {
	n, ok := new(big.Rat).SetString(numeral)
	if !ok {
		panic("evaluate: " + numeral + " is no number")
	}
	return n
}

// Spell writes a number for a message. A long one is cut short.
func Spell(n *big.Rat) string {
	const most, plainZeros = 36, 20
	decimals, finite := n.FloatPrec()
	text := n.FloatString(decimals)
	roundFigure := n.IsInt() && len(text)-len(strings.TrimRight(text, "0")) > plainZeros
	if finite && len(text) <= most && !roundFigure {
		return text
	}
	long := new(big.Float).SetPrec(2048).SetMode(big.ToZero).SetRat(n)
	if short := long.Text('g', -1); roundFigure && len(short) <= most {
		return strings.Replace(short, "e+", "e", 1)
	}
	if text = n.FloatString(2 * most); strings.IndexByte(text, '.') < most {
		return text[:most] + "…"
	}
	return "about " + long.Text('g', most-8)
}
