// Package boolstring reports bools that turn into "1" and "0", and text that turns into bools or numbers.
//
// Either way a value comes back as something else than what was given: true as
// "1", or the string "true" as a bool.
//
// # weak-bool
//
// Weak decoding by mapstructure, viper or koanf writes true as "1" into a
// string, at any depth of the target. A decode whose numbers are as much at risk
// belongs to mapstructweak, whose fix repairs both.
//
//	func Tags(block map[string]any) (tags map[string]string, err error) {
//		err = mapstructure.WeakDecode(block, &tags)
//		return tags, err
//	}
//
// Fix: keep weak mode, and add a hook that spells "true" and "false". A second
// fix also refuses a float such as 1.10, which would become "1.1".
//
// Safe: the first fix, since it changes only what came out as a digit. It needs review if the package itself spells "1".
//
// Level: default. It is strict for a field that is named like a host, a path or
// an ID, and for a value that stays in a validator. Through viper and koanf it
// is default only for a map of strings.
//
// # digit
//
// Code writes a bool as "1" or "0", and code that reads the same store compares
// with "true". So true comes back as false.
//
//	type Session map[string]string
//
//	func (s Session) Set(key string, value any) {
//		if on, ok := value.(bool); ok && on {
//			s[key] = "1"
//		}
//	}
//
//	func (s Session) IsSet(key string) bool { return s[key] == "true" }
//
// Fix: write the words.
//
// Safe: never, since stored data and other readers keep the digits.
//
// Level: strict.
//
// # guessed
//
// Text picks its own type: "true" becomes a bool in an any, and all other text
// stays text. So the string "true" cannot survive. This is not reported where a
// schema or a key picks the type, or in a parser of literals, which also knows
// numbers, quotes or null.
//
//	func Expand(text string) any {
//		if text == "true" {
//			return true
//		}
//		return text
//	}
//
// Fix: drop the guess, and keep the text.
//
// Safe: never, since other code may expect the bool.
//
// Level: strict, since the guess is often meant.
//
// # parsed
//
// The same guess is made by strconv.ParseBool, which also takes "1", "t" and
// "F" for bools. If it gets the text before a parser of numbers does, 0 and 1
// are bools and 2 is a number.
//
//	func Cell(text string) any {
//		if b, err := strconv.ParseBool(text); err == nil {
//			return b
//		}
//		return text
//	}
//
// Fix: accept only "true" and "false", or leave 0 and 1 to the other parser.
//
// Safe: never, since "TRUE" then stays text.
//
// Level: strict, since the guess is often meant.
//
// # numeral
//
// Text becomes a number in an any if it parses as one, and otherwise stays text.
// So the string "007" becomes 7, and "Inf" a float that JSON cannot hold. Code
// that also looks at the spelling, or tests the number, is not reported.
//
//	func Value(text string) any {
//		if n, err := strconv.Atoi(text); err == nil {
//			return n
//		}
//		return text
//	}
//
// Fix: accept only an integer that prints the same again, and a float with a
// point or an exponent.
//
// Safe: never, since "+7" then stays text.
//
// Level: strict, since the guess is often meant.
package boolstring
