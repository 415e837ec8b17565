// Package jsonnumber reports JSON that is decoded into any, where a number from it then loses digits.
//
// Without UseNumber every JSON number becomes a float64. That is reported at the
// decode, and only when a value from it reaches one of the sinks below, also
// through other functions and the user's other packages. The pass is quiet when
// only strings, bools and keys are read; when numbers are used as floats; when
// the text goes only into logs and errors; under a key that suggests text; and
// when the input is a constant, an embedded file or a struct without 64-bit
// integers. protojson quotes those, so its output counts only where seven digits
// go wrong.
//
// There are two fixes. Where all the code that sees the value is near, the fix
// calls UseNumber and rewrites each assertion to float64. Where the value goes
// out of sight, or is encoded to be compared, the fix adds a helper that leaves
// each number a float64 unless it is an integer that would change. That one
// becomes an int64, a uint64 or a json.Number, so code elsewhere that asserts
// float64 no longer matches it. A long fraction is still rounded.
//
// A fix needs review where a printed value goes out of sight, where other
// packages pass their own targets, and where two untyped values are compared.
//
// # encoded
//
// The value is encoded again, or goes to a database or into a struct by
// mapstructure: 9007199254740993 becomes 9007199254740992. A time, a size or a
// small count is left alone, as is text that is decoded into no long integer.
// So is JSON whose schema the program knows:
//   - the reply to its own HTTP request, and a file whose name it chooses;
//   - what UnmarshalJSON reshapes for its own type;
//   - the untyped corners of a typed model, unless a field is named for data,
//     like ID, Value or Payload;
//   - settings, manifests, claims and the like, known by their names or by five
//     keys that the code spells out, unless a caller or a person hands them in.
//
// For example:
//
//	var fields map[string]any
//	err := json.Unmarshal(doc, &fields)
//	...
//	return json.Marshal(fields)
//
// # printed
//
// The value is printed by fmt or a template: 2592000 becomes 2.592e+06.
// A whole map that fmt prints is taken for a dump, and left alone.
//
// # integer
//
// The value is asserted to be a float64 and converted to a 64-bit integer.
// After the fix 7.0 and 1e3 still pass, and a number past 64 bits is refused.
package jsonnumber
