// Package boolstring reports bools that turn into "1" and "0", and text that turns into bools.
//
// # weak-bool
//
// Weak decoding writes true as "1" into a string, at any depth of the target.
//
//	var tags map[string]string
//	err := mapstructure.WeakDecode(block, &tags)
//
// The fix keeps weak mode and adds a hook that spells the words. Through viper
// and koanf only a map of strings is reported. A field that is named like a
// host, a path or an ID is left alone. A decode that also puts a number at risk
// belongs to mapstructweak, whose fix repairs both.
//
// # digit
//
// Code writes a bool as "1" or "0", and code that reads the same store compares
// with "true", so true comes back as false. The fix writes the words. It needs
// review, since stored data and outside readers keep the old spelling.
//
// # guessed
//
// Text picks its own type: "true" becomes a bool in an any and all other text
// stays text, so the string "true" cannot survive. The fix drops the guess, and
// needs review. The pass is quiet where a schema or a key picks the type, and in
// a parser of literals, which also types numbers or offers quoting.
//
// # parsed
//
// The same guess is made by strconv.ParseBool, which also takes "1", "t" and
// "F". The fix accepts only "true" and "false", and needs review.
package boolstring
