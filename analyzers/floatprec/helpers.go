package floatprec

// These are the functions that the fixes of this pass add to a package.

import (
	"math/big"
	"strconv"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/fix"
)

func (w widening) floatFromText() fix.Helper {
	if w.mode == big.ToNearestEven {
		return fix.Helper{Name: "floatFromText", Code: `
// NAME reads a decimal numeral at 512 bits, without a float64 between.
func NAME(numeral string) *@big.Float {
	n := new(@big.Float).SetPrec(512)
	n.SetString(numeral)
	return n
}`}
	}
	return fix.Helper{Name: "factorFromText", Code: `
// NAME reads a decimal numeral at 512 bits. It rounds up, so that a whole product is not cut to the integer below.
func NAME(numeral string) *@big.Float {
	n := new(@big.Float).SetPrec(512).SetMode(@big.AwayFromZero)
	n.SetString(numeral)
	return n.SetMode(@big.ToNearestEven)
}`}
}

func (w widening) decimalFloat() fix.Helper {
	if w.mode == big.ToNearestEven {
		return fix.Helper{Name: "decimalFloat", Code: `
// NAME is big.NewFloat at 512 bits, with a fraction taken by its decimal digits.
func NAME(f float64) *@big.Float {
	n := @big.NewFloat(f).SetPrec(512)
	if !n.IsInt() {
		n.SetString(@strconv.FormatFloat(f, 'g', -1, 64))
	}
	return n
}`}
	}
	return fix.Helper{Name: "decimalFactor", Code: `
// NAME takes a float by its decimal digits. It rounds up, so that a whole product is not cut to the integer below.
func NAME(f float64) *@big.Float {
	n := @big.NewFloat(f).SetPrec(512)
	if !n.IsInt() {
		n.SetMode(@big.AwayFromZero).SetString(@strconv.FormatFloat(f, 'g', -1, 64))
	}
	return n.SetMode(@big.ToNearestEven)
}`}
}

var wholeFloat = fix.Helper{Name: "newExactFloat", Code: `
// NAME is big.NewFloat, except that a whole number past 2^53 prints with all its digits.
func NAME(f float64) *@big.Float {
	n := @big.NewFloat(f)
	if bits := n.MantExp(nil); n.IsInt() && bits > 53 {
		n.SetPrec(uint(bits))
	}
	return n
}`}

var ratFromText = fix.Helper{Name: "ratFromText", Code: `
// NAME reads a constant exactly.
func NAME(numeral string) *@big.Rat {
	r, _ := new(@big.Rat).SetString(numeral)
	return r
}`}

var exactPow10 = fix.Helper{Name: "exactPow10", Code: `
// NAME is math.Pow10 without rounding.
func NAME(n int) *@big.Rat {
	power, _ := new(@big.Rat).SetString("1e" + @strconv.Itoa(n))
	return power
}`}

// trustedDigits is the number of decimal digits that survive a float64 and a multiplication.
const trustedDigits = 15

var trimError = fix.Helper{Name: "withoutBinaryError", Code: `
// NAME rounds to the 15 digits that a float64 is sure of, so that 0.29 * 100 is 29 and not just below.
func NAME(f float64) float64 {
	rounded, _ := @strconv.ParseFloat(@strconv.FormatFloat(f, 'g', 15, 64), 64)
	return rounded
}`}

func snap(form evaluate.Form) fix.Helper {
	float, example := "float64", "19.99 * 100"
	if form == evaluate.Float32 {
		float, example = "float32", "8.4 * 100"
	}
	return fix.Helper{Name: "wholeIfNear", Code: `
// NAME rounds a number that only the error of a ` + float + ` keeps from being whole, as it does ` + example + `.
func NAME(f float64) float64 {
	if whole := @math.Round(f); @math.Abs(f-whole) <= @math.Abs(f)/(1<<` + strconv.Itoa(int(form.SnapBits())) + `) {
		return whole
	}
	return f
}`}
}

var setDigits = fix.Helper{Name: "setDecimal", Code: `
// NAME is r.SetFloat64(f), except that it takes the float by its decimal digits.
func NAME(r *@big.Rat, f float64) *@big.Rat {
	set, _ := r.SetString(@strconv.FormatFloat(f, 'g', -1, 64))
	return set
}`}
