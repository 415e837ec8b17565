// Package floatprec reports exact numbers that lose digits by way of a float.
//
// A float64 has 53 bits. It rounds integers from 9007199254740993 up, and holds most
// decimal fractions only nearly: 19.99 is a little less than 19.99. This pass finds the
// places where code then takes the float for the number itself. It knows math/big, go-cty,
// the Terraform plugin libraries, shopspring/decimal, cockroachdb/apd, Arrow's decimals,
// holiman/uint256 and cosmossdk.io/math.
//
// Each finding comes from running the code's own steps on sample inputs, once as Go does
// and once exactly. The message gives the first input that comes out wrong. The fix is run
// in the same way, and is safe only if no result that was right changes.
//
// A float that goes only into logs, errors or metrics is never reported. To say that rounding
// is fine elsewhere, mark the function, field or type with //precisionvet:approximate.
//
// # narrowed
//
// A big number goes through Float64, and the float is then returned, stored, printed,
// compared or made an exact number again: 9007199254740993 becomes 9007199254740992.
// Code that reads the accuracy, or handles whole numbers first, is not reported.
//
//	func Literal(n *big.Float) string {
//		f, _ := n.Float64()
//		return strconv.FormatFloat(f, 'f', -1, 64)
//	}
//
// Fix: do without the float, here with n.Text('f', -1). Decimals are added as decimals, and
// go to a database as they are. Where the result must be a float, a number that would change
// is refused.
//
// Safe: when every right result keeps its value and its spelling, and any refusal is an error. The
// example needs review, since the digits of n depend on a precision that is out of sight.
//
// Level: default. It is strict for a ratio, a time, text for people, and code whose names or types
// show that it wants a float. After arithmetic or a field, it is default only for an everyday input.
//
// # shortest
//
// A whole float64 is printed with the fewest digits that identify it at 53 bits, so
// 9223372036854775808 comes out as 9223372036854776000. That happens to big.NewFloat(f) and
// to cty.NumberFloatVal(f), although they hold the number exactly.
//
//	func Literal(f float64) string {
//		return big.NewFloat(f).Text('f', -1)
//	}
//
// Fix: give a whole number as many bits as it has. Fractions print as before.
//
// Safe: for constants and bounded numbers. Otherwise it needs review, since 1e23 then prints
// as the float's true value, 99999999999999991611392.
//
// Level: default. It is strict in text for people, and in code that is named for floats.
//
// # ten-digits
//
// The String method of big.Float keeps ten digits: 1700000000123 becomes 1.7e+12.
//
//	func Amount(n *big.Float) json.Number {
//		return json.Number(n.String())
//	}
//
// Fix: call Text.
//
// Safe: seldom. 4e-07 is then written as 0.0000004, so the fix needs review.
//
// Level: strict, or default where an everyday input already has more than ten digits.
//
// # six-digits
//
// A float is turned into text by %f or %e alone, which keep six decimals: 0.12345678 becomes
// 0.123457. A format with other words in it, or with a precision of its own, is not reported.
//
//	func Argument(amount float64) string {
//		return fmt.Sprintf("%f", amount)
//	}
//
// Fix: print more decimals where the float has more. A value of type any is printed by %g.
//
// Safe: never without review, since the binary error of a sum such as 0.1 + 0.2 now shows.
//
// Level: strict.
//
// # constant
//
// A constant is rounded to a float64 before the library sees it, and SetPrec restores nothing:
// big.NewFloat(1e24) is 999999999999999983222784, and big.NewFloat(0.1) printed with 30
// decimals is 0.100000000000000005551115123126.
//
//	func Unit() string {
//		return big.NewFloat(1e24).Text('f', 0)
//	}
//
// Fix: make the number from its digits. The other numbers of the computation get more bits too,
// since 1000 times 0.7 is 699 if only one of them does.
//
// Safe: when the number stays in sight and no arithmetic on it is inexact, as in the example.
//
// Level: default. It is strict for a rate such as 0.7, where the code claims no more digits than
// a float has.
//
// # scaled
//
// A float is multiplied by a power of ten and then cut, which keeps its binary error: 19.99
// becomes 1998 cents. The same goes for Floor, Ceil and Trunc, and for a big.Float, where 1.1
// ether becomes 1100000000000000128 wei. A big.Rat that is set to a float keeps the error without
// any scaling. A factor that the code is given counts too, if the product is made an int64 or a uint64. So does
// a product with math.Pow10, or with one over it, that is handed on uncut: 57 ticks of 0.01 become
// 0.5700000000000001. Code that rounds to nearest, also by hand, is not reported.
//
//	func Cents(price float64) int64 {
//		return int64(price * 100)
//	}
//
// Fix: scale the text that the float was parsed from, or round an amount. Where finer digits are expected, as in a
// time or under Floor, drop only the binary error and keep the cut. A big number starts from the float's decimal digits.
//
// Safe: when the text is scaled exactly. Rounding needs review, since 0.009 then gives 1 and not 0.
//
// Level: default for big numbers, and where a name nearby speaks of money or tokens. Percentages,
// times and other measures are strict, and so are a given factor and a big.Rat that is only handed on.
//
// # power
//
// A power of ten is computed as a float. It is inexact from 10^23 up and for every negative
// exponent, and overflows an int64 from 10^19. So does an everyday amount that is scaled by 1e18 and rounded.
//
//	func Unit(decimals int) *big.Int {
//		return big.NewInt(int64(math.Pow10(decimals)))
//	}
//
// Fix: compute the power in integers, or as a big.Rat.
//
// Safe: when each exponent that gave a right result still does. The example needs review, since a
// negative exponent gave 0.
//
// Level: default if the power goes into a big number, and otherwise strict.
//
// # quotient
//
// The Div of shopspring/decimal keeps 16 decimals, so a division by 10^18 drops the last two digits
// of an amount in wei. A package that sets DivisionPrecision is not reported.
//
//	func Ether(wei decimal.Decimal) decimal.Decimal {
//		return wei.Div(decimal.New(1, 18))
//	}
//
// Fix: call DivRound with enough places.
//
// Safe: never without review, since the decimal has another exponent.
//
// Level: strict.
//
// # minor-units
//
// An exact count of cents, or of another small unit, is printed by way of a float, which
// changes its last digits once it is long.
//
//	func Tokens(amount int64) string {
//		return strconv.FormatFloat(float64(amount)/1e9, 'f', 9, 64)
//	}
//
// Fix: print the exact quotient, or refuse a count that is too long.
//
// Safe: when the text is the same for every count that printed right.
//
// Level: strict, or default for money where an everyday amount prints wrong.
//
// # parsed
//
// A big.Float without a precision parses at 64 bits: "18446744073709551621" becomes
// 18446744073709551620. Text or a database column that is read as a float64, only to become a
// decimal, keeps 53.
//
//	func Price(text string) (decimal.Decimal, error) {
//		f, err := strconv.ParseFloat(text, 64)
//		if err != nil {
//			return decimal.Zero, err
//		}
//		return decimal.NewFromFloat(f), nil
//	}
//
// Fix: parse at 512 bits, or make the decimal from the text, or scan into the decimal.
//
// Safe: for text into a decimal. A big.Float that other code gets needs review, because its precision changes.
//
// Level: default for a decimal, and otherwise strict unless an everyday input goes wrong.
//
// # receiver
//
// A big.Float that is made from a float64 has 53 bits, and rounds every result that it receives:
// 9007199254740993 becomes 9007199254740992.
//
//	func Total(n *big.Int) string {
//		return big.NewFloat(0).SetInt(n).Text('f', 0)
//	}
//
// Fix: start from new(big.Float), which takes the precision that it needs, or from 512 bits.
//
// Safe: when the number stays in sight, and no arithmetic on it is inexact.
//
// Level: default. It is strict for a ratio, and where all that goes in is floats.
//
// # integer
//
// A 64-bit integer goes through float64 on its way into a big number. Integers of 32 bits,
// lengths and bounded values are exact, and are not reported.
//
//	func Literal(id int64) string {
//		return big.NewFloat(float64(id)).Text('f', 0)
//	}
//
// Fix: call SetInt64 or its like.
//
// Safe: for a decimal, and for a big.Float that stays in sight.
//
// Level: default. It is strict for a ratio or a time.
//
// # single
//
// ParseFloat or FormatFloat is told that the float has 32 bits, and the code has a float64: "19.99"
// becomes 19.989999771118164, and 16777217 prints as 16777216.
//
//	func Price(text string) (float64, error) {
//		return strconv.ParseFloat(text, 32)
//	}
//
// Fix: pass 64, or for a reflect.Value the size of its type.
//
// Safe: never without review, since the number no longer equals one that is still rounded.
//
// Level: strict.
package floatprec
