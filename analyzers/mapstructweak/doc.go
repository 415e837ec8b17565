// Package mapstructweak reports weak decoding that changes a number.
//
// It knows both mapstructure modules, viper and koanf. It pairs each field of
// the target's real type with what the source can hold there, and reads the
// hooks that are in place. Where mapstructure is called directly, any integer or
// float32 at risk is reported. viper and koanf are weak by default, so they are
// reported only for an unsigned integer, one of 32 bits or fewer, or a float32.
// An exported wrapper with an untyped target is judged for every target.
//
// The fix keeps weak mode, so that "8080" still fills an int, and keeps the
// hooks in place. It adds small hooks of its own, which spell bools as words and
// refuse numbers that the target would change. A second fix, for review, also
// refuses padded text and floats for text, which may have worked before.
//
//	err := v.Unmarshal(&peer, addNumberHooks)
//
// # out-of-range
//
// An integer wraps: 70000 becomes 4464 in a uint16, and -1 becomes 4294967295
// in a uint32. Turning weak mode off does not cure that.
//
// # fraction
//
// A float is cut: 2.75 becomes 2. After the fix 3.0 and 1e9 still pass.
//
// # rounded
//
// A whole number is rounded: 16777217 becomes 16777216 in a float32. After the
// fix 0.1 still passes.
//
// # octal
//
// Text with a leading zero is read as octal: "010" becomes 8. This is reported
// where the source holds only text, and no field is named like a file mode.
//
// # float-to-text
//
// An unquoted 1.10 becomes "1.1". This is reported for a field named like a
// version, a source that is a float, or one that a parser in sight has filled.
package mapstructweak
