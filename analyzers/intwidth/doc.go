// Package intwidth reports a number from outside that is narrowed with no check.
//
// A conversion is never reported for its types alone. The value must come from
// a parse or a decoded big number, also through helpers, fields and the user's
// other packages. Checks are understood by intervals: a bound on one side, or
// the wrong constant, still leaves a finding. The width of int is the target's,
// so GOARCH=386 reports more.
//
// Text is from outside if it can be traced to a person or a caller: an argument,
// the environment, an HTTP message, a parameter, a part of one of those, or a file
// that one of them names. It is not if the program or its system wrote it: a file
// name, a storage key, a struct tag, a command's output, a user's ID, or what a
// file for one operating system reads. A loss of only the sign is reported where
// the text is given directly.
//
// A fix returns an error where the function has one. Otherwise it panics, and
// needs review.
//
// # narrowed
//
// A parsed integer is converted to a type that cannot hold it: the port 65536
// becomes 0.
//
//	port, err := strconv.Atoi(text)
//	...
//	return uint16(port), nil
//
// The fix asks the parser for fewer bits, or adds a range check. The pass is
// quiet after a mask, a clamp or a check by a helper; where the value is split
// into words, made a rune, a file mode or an exit status, or only put in order;
// for hexadecimal bit patterns and escape sequences; and where a comment waives
// gosec's rule for the line, or names G115 for the statement or function round it.
//
// # reflected
//
// A parsed integer goes to SetInt or SetUint of a reflect.Value that may be
// narrower: in an int8 field, 128 becomes -128. The fix asks OverflowInt first.
// The pass is quiet where the parser is given the size of the type, where the
// kinds that lead to the call all hold the number, where the code compares the
// number with a limit or reads it back, and for hexadecimal bit patterns.
//
// # big
//
// Int64, Uint64 or IntPart is called on a big number from outside. big.Int and
// decimal wrap, and big.Float sticks at the limit. The fix checks that the
// number fits. Dropping a fraction is the purpose of the call, and stays.
//
// # parsed-float
//
// Text is parsed as a float64 and made an integer with no scaling between:
// "9007199254740993" becomes 9007199254740992. The fix takes the integer part
// from the text, and still accepts "12.0" and "1e3". A number that is named or
// typed as a time, a size or a small count is left alone.
//
// # through-float
//
// A timestamp in nanoseconds or a parsed 64-bit integer goes to float64 and
// back, with at most Max, Min or Abs between. The fix stays in integers.
package intwidth
