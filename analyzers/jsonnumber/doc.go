// Package jsonnumber reports JSON that is decoded into any, where a number from it then loses digits.
//
// Without UseNumber every JSON number becomes a float64. That is reported at the
// decode, and only when a value from it reaches one of the sinks below, also
// through other functions and the user's other packages. The pass is quiet when
// only strings, bools and keys are read, when numbers are used as floats, and
// when the input is a constant or an encoded struct without 64-bit integers.
//
// The fix calls UseNumber on a Decoder, and replaces Unmarshal by a helper that
// keeps its errors. It rewrites each assertion to float64 that the value
// reaches. It needs review where the value goes on to code that it cannot
// rewrite, or to a library that treats a json.Number as a string.
//
// # encoded
//
// The value is encoded again, or goes to a database or into a struct by
// mapstructure: 9007199254740993 becomes 9007199254740992.
//
//	var fields map[string]any
//	err := json.Unmarshal(doc, &fields)
//	...
//	return json.Marshal(fields)
//
// # printed
//
// The value is printed by fmt or a template: 2592000 becomes 2.592e+06. Logs and
// errors are left alone, as are values under a key that suggests text.
//
// # integer
//
// The value is asserted to be a float64 and converted to a 64-bit integer.
// After the fix 7.0 and 1e3 still pass, and a number past 64 bits is refused.
package jsonnumber
