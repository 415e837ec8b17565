// Package intwidth reports integers that are cut, or change their sign, with no check.
//
// A conversion is not reported for its types alone. The number must come from outside: from a
// parse, a flag, a varint, a decoded field or big number, or an untyped value, also through helpers, fields and your other
// packages. Checks are understood by their ranges, so a bound on one side, or the wrong constant,
// still leaves a finding. The width of int is the target's, so GOARCH=386 reports more.
//
// Text that the program or its system wrote, such as a constant, a struct tag or a file under
// /proc, is reported only at the audit level.
//
// Most fixes refuse the number that does not fit. They return an error where the function has one,
// after releasing a lock that it holds. They need review if they must panic instead, or if the
// new return skips other work.
//
// # narrowed
//
// A parsed integer or a flag is converted to a type that cannot hold it: the port 70000 becomes 4464.
// A field with a tag for YAML, TOML or the like counts too, if it is cut to 8 or 16 bits. Code that
// masks the number, splits it into words or converts it back to compare is not reported.
//
//	func Port(text string) (uint16, error) {
//		n, err := strconv.Atoi(text)
//		if err != nil {
//			return 0, err
//		}
//		return uint16(n), nil
//	}
//
// Fix: give the parser its bit size, or check the range.
//
// Safe: when the refusal is an error, of the function or of the parse. Code that has a fallback for bad text
// then uses it. It needs review where code also wraps on purpose: if only the sign changes, in a sum, or on the way to encoding/binary.
//
// Level: strict. The cut is nearly always true, but often takes input that nobody gives.
//
// # sign
//
// An integer that is not read from text changes its sign: a uint64 on its way into big.NewInt,
// or a negative number from an any or from reflection that is made unsigned. A difference of two unsigned numbers is not reported.
//
//	func Balance(wei uint64) *big.Int {
//		return big.NewInt(int64(wei))
//	}
//
// Fix: call SetUint64, or refuse a negative number.
//
// Safe: SetUint64 is, unless the number is read from bytes. A refusal needs review where no bit is dropped, since code also converts in that way on purpose.
//
// Level: default in an exported converter that has an error to return, and for a token amount, where
// ten tokens pass 2^63. Otherwise strict.
//
// # untyped
//
// A converter takes integers of several types out of an any or a reflect.Value, and cuts one of
// them: the uint64 9223372036854775808 becomes -9223372036854775808.
//
//	func Integer(value any) (int64, error) {
//		switch n := value.(type) {
//		case int:
//			return int64(n), nil
//		case uint64:
//			return int64(n), nil
//		}
//		return 0, errors.New("not an integer")
//	}
//
// Fix: check the range.
//
// Safe: when the refusal is an error, and bits are dropped. It needs review where only the sign changes.
//
// Level: strict.
//
// # reflected
//
// An integer that is parsed, read or taken from an any goes to SetInt or SetUint of a reflect.Value that
// may be narrower: in an int8 field, 300 becomes 44. Value.Convert wraps in the same way, in code
// that takes any pair of types. A branch for one type, such as time.Duration, is not reported.
//
//	func Set(field reflect.Value, text string) error {
//		n, err := strconv.ParseInt(text, 10, 64)
//		if err == nil && field.Kind() == reflect.Int8 {
//			field.SetInt(n)
//		}
//		return err
//	}
//
// Fix: ask OverflowInt first. Before Convert, refuse a number whose integer part would change.
//
// Safe: the first, when the refusal is an error.
//
// Level: default for a parsed integer, if the field may have 8 or 16 bits. It is strict for other
// sources, for wider fields, for hexadecimal, and where a comment waives gosec's rule.
//
// # cast
//
// A getter of viper, koanf or spf13/cast gives a setting in a narrow type, and wraps what does not fit.
//
//	func Port(v *viper.Viper) (uint16, error) {
//		return v.GetUint16("port"), nil
//	}
//
// Fix: read the setting as an int64 first, and check its range.
//
// Safe: when the refusal is an error.
//
// Level: strict.
//
// # digits
//
// A loop reads a number digit by digit, and wraps when there are too many: "18446744073709551617"
// becomes 1. The loop is run on long numerals with the tests that the code makes, so a test that
// misses some overflows still leaves a finding. A loop that counts its digits is not reported.
//
//	func Length(text string) (n int64, err error) {
//		for _, c := range text {
//			if c < '0' || c > '9' {
//				return 0, errors.New("not a length")
//			}
//			n = n*10 + int64(c-'0')
//		}
//		return n, nil
//	}
//
// Fix: refuse the digit that does not fit, by an error or by the false with which the function
// turns down other text.
//
// Safe: never without review. A parser that applies the sign afterwards now refuses the least integer.
//
// Level: strict.
//
// # product
//
// A parser multiplies a number by a unit that the text or the caller picks, and the product wraps.
// Fixed units and durations are not reported there. A product that wraps on its way into a big number
// is, as in big.NewInt(coins * 1e18).
//
//	func Bytes(digits string, unit int64) (int64, error) {
//		n, err := strconv.ParseInt(digits, 10, 64)
//		if err != nil {
//			return 0, err
//		}
//		return n * unit, nil
//	}
//
// Fix: refuse a number whose product does not fit, or multiply the big numbers.
//
// Safe: the second is. The first is when the unit is a plain variable, and the refusal skips no other work.
//
// Level: strict. Into a big number it is default for a token amount, and where an everyday input overflows.
//
// # half-range
//
// A uint64 is read by ParseInt or Atoi, which refuse it from 2^63 up, and a caller in the package
// drops that error.
//
//	func parseID(text string) (uint64, error) {
//		n, err := strconv.ParseInt(text, 10, 64)
//		if err != nil || n < 0 {
//			return 0, errors.New("no ID")
//		}
//		return uint64(n), nil
//	}
//
//	func ID(text string) uint64 {
//		id, _ := parseID(text)
//		return id
//	}
//
// Fix: call ParseUint.
//
// Safe: never without review, since "+80" is then refused.
//
// Level: strict.
//
// # big
//
// Int64, Uint64 or IntPart is called on a big number from outside: parsed, decoded, given by a caller,
// or fetched by a method of another package. big.Int and decimal wrap, so 18446744073709551621
// becomes 5, and big.Float sticks at the limit. The SetBytes of uint256 drops leading bytes in the same way.
//
//	func Gas(raw []byte) (uint64, error) {
//		return new(big.Int).SetBytes(raw).Uint64(), nil
//	}
//
// Fix: check that the number fits. Dropping a fraction is the purpose of the call, and stays.
//
// Safe: when the refusal is an error.
//
// Level: strict, or default for a token amount and where an everyday input overflows.
//
// # parsed-float
//
// Text is parsed as a float64, also by a helper in another of your packages, and later made an integer, printed again, or handed on as a value of any
// type: "9007199254740993" becomes 9007199254740992.
//
//	func ID(text string) (int64, error) {
//		f, err := strconv.ParseFloat(text, 64)
//		if err != nil {
//			return 0, err
//		}
//		return int64(f), nil
//	}
//
// Fix: take the integer from the text, which still accepts "12.0" and "1e3". If the text is out of
// reach, refuse a number that the float may have rounded.
//
// Safe: the first, when the function returns an error. The second needs review, since it also refuses 1e18.
//
// Level: strict. It takes a number past 2^53.
//
// # whole-float
//
// A float is found to be whole and is then made an integer, though it may be too large for one.
// Go leaves the result for 1e23 to the processor.
//
//	func Number(f float64) any {
//		if f == math.Trunc(f) {
//			return int64(f)
//		}
//		return f
//	}
//
// Fix: test the range as well.
//
// Safe: never without review, since the other branch now gets whole numbers too.
//
// Level: strict. It takes a number past 2^63.
//
// # limit
//
// A float is tested against math.MaxInt64 before it is made an integer. As a float that constant is
// 2^63, which passes the test and does not fit.
//
//	func Whole(f float64) (int64, error) {
//		if f < math.MinInt64 || f > math.MaxInt64 {
//			return 0, errors.New("out of range")
//		}
//		return int64(f), nil
//	}
//
// Fix: leave out the limit itself, here with >=.
//
// Safe: never without review, since the other branch now gets 2^63.
//
// Level: strict.
//
// # through-float
//
// A time in nanoseconds or a parsed 64-bit integer goes to float64 and back, with at most Max, Min
// or Abs between.
//
//	func Latest(seen int64, t time.Time) int64 {
//		return int64(math.Max(float64(seen), float64(t.UnixNano())))
//	}
//
// Fix: stay in integers.
//
// Safe: when the float has no other use.
//
// Level: default for nanoseconds, which are always past 2^53, and otherwise strict.
//
// # compared
//
// 64-bit integers are compared, sorted or used as keys after they have become floats, so that
// 9007199254740992 and 9007199254740993 are equal. The float may come from a helper, or from spf13/cast.
//
//	func SameID(a, b int64) bool {
//		return float64(a) == float64(b)
//	}
//
// Fix: compare the integers. In a helper that also takes floats, refuse an integer that would be rounded.
// Where the helper is in another package, refuse its result from 2^53 up.
//
// Safe: the first is. The others need review.
//
// Level: strict. It takes a number past 2^53.
package intwidth
