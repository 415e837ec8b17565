// Package floatprec reports big numbers that lose digits by way of a float64.
//
// It knows math/big, go-cty, terraform-plugin-go and -framework,
// shopspring/decimal, cockroachdb/apd, holiman/uint256 and cosmossdk.io/math.
//
// # narrowed
//
// A big number goes through Float64 or Float32 and is then returned, stored,
// encoded, printed, compared, used as a key, or made an integer or a big number
// again: 9007199254740993 becomes 9007199254740992.
//
//	f, _ := n.Float64()
//	return strconv.FormatFloat(f, 'f', -1, 64)
//
// The fix stays in the big type, here with n.Text('f', -1). Where the
// destination is a float it refuses a whole number that would change, and lets
// 0.1 pass. The pass is quiet when the accuracy is read, whole numbers are
// handled first or the number is bounded; for ratios, metrics, arithmetic, logs,
// indexes, durations, sentences and text with fixed decimals; in a function that
// is named for floats or that computes from floats; in a method beside one that
// gives the number; and where a caller picks a float among several destinations.
//
// # shortest
//
// A whole float64 is printed with the fewest digits that identify it at 53
// bits, so 9223372036854775808 comes out as 9223372036854776000. That happens
// to big.NewFloat(f), to cty.NumberFloatVal(f), and to the result of Float64
// even when it is exact. The fix treats whole numbers apart.
//
// # ten-digits
//
// The String method of big.Float keeps ten digits: 1700000000123 becomes
// 1.7e+12. The fix calls Text. It needs review, since 1e+20 is then written out.
// Logs, errors and hashes are left alone.
//
// # constant
//
// A constant is rounded to a float64 before it arrives: big.NewFloat(1e24) is
// 999999999999999983222784, and SetPrec restores nothing. math.Pow10 is
// inexact from 23 up. The fix makes the number from its digits.
//
// # scaled
//
// A float64 is multiplied by a power of ten and made an integer: 1.1 times 1e18
// is 1100000000000000128. The fix starts from the float's decimal digits.
//
// # parsed
//
// A big.Float without a precision parses at 64 bits: "73786976294838206465"
// becomes 73786976294838206464. The fix calls SetPrec(512) first.
//
// Text that goes through strconv.ParseFloat only to become a decimal or a cty
// number keeps 53 bits. The fix makes a long numeral into a number directly.
//
// # receiver
//
// A big.Float made from a float64 has 53 bits, and rounds every result that it
// receives: big.NewFloat(0).SetInt(n) turns 9007199254740993 into
// 9007199254740992. The fix widens it where it is made. That needs review when
// a fraction may then print with more digits.
//
// # integer
//
// A 64-bit integer goes through float64 on its way into a big number. The fix
// calls SetInt64 or its like. Integers of 32 bits, lengths, counters and
// bounded values are left alone.
package floatprec
