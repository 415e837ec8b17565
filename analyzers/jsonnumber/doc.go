// Package jsonnumber reports numbers that change because a document is decoded into any.
//
// A JSON decoder that is not told otherwise makes a float64 of each number that it
// puts in an any. A float64 has 53 bits, so a 64-bit ID or an amount in a small unit
// is rounded, and fmt prints it with an exponent from seven digits on. The pass follows
// each such number through functions, fields, interfaces, closures and tables of
// functions, and reports the decode when the number gets to a place where the change shows.
//
// It knows encoding/json, its v2 (also as go-json-experiment/json), any copy of encoding/json, jsoniter,
// goccy/go-json, sonic, sigs.k8s.io/yaml, the claims of a JWT, gjson, gojq, structpb
// and spf13/cast. It also knows your own functions that make a decoder or decode into a
// target of their caller's, and variables such as var Unmarshal = json.Unmarshal.
//
// It is quiet when only strings, bools and keys are read, when numbers are used as
// floats, when they go only into logs and errors, and when the program wrote the
// document itself from constants or from types that hold no large number.
//
// The fix of a decode keeps numbers as json.Number, in the library that the code uses:
// it calls UseNumber on a decoder, adds an option, or wraps the target in a type of a few
// lines. It also adapts what expects a float64 in the package: assertions, comparisons, keys, format verbs,
// reflection, hashes and mapstructure.
//
// # encoded
//
// A decoded number is encoded again, given to a database, or put into a struct by
// mapstructure: 9007199254740993 becomes 9007199254740992. This kind also covers a
// 64-bit integer that is put into a structpb value, which holds only floats.
//
//	func SetOwner(doc []byte, owner string) ([]byte, error) {
//		var fields map[string]any
//		if err := json.Unmarshal(doc, &fields); err != nil {
//			return nil, err
//		}
//		fields["owner"] = owner
//		return json.Marshal(fields)
//	}
//
// Fix: keep numbers as json.Number. An encoder that would take one for a string, such as
// YAML's or a database driver, gets a copy with integers and floats. An integer that
// goes into structpb is refused from 2^53 up; send it as a string if you need those.
//
// Safe: never without review, since 7.0 and 1e3 now keep their spelling.
//
// Level: strict. It takes a number past 2^53, which few documents have.
//
// # printed
//
// A decoded number is printed by fmt or a template: 2592000 becomes 2.592e+06, which is
// no longer a valid ID, path or setting. Past 2^53 every format loses digits.
//
//	func Path(doc []byte) (string, error) {
//		var user map[string]any
//		if err := json.Unmarshal(doc, &user); err != nil {
//			return "", err
//		}
//		return fmt.Sprintf("/users/%v", user["id"]), nil
//	}
//
// Fix: keep numbers as json.Number, which prints as it was written.
//
// Safe: never without review. 7.0 now prints as 7.0. A template gets an int64 for an integer of seven digits
// or more. In a struct it gets a json.Number, which is a string: 0 is true, and comparisons with numbers fail.
//
// Level: strict. The code seldom shows whether the value is ever a large number.
//
// # integer
//
// A decoded number is made an int, an int64, a uint64 or a big number, by a conversion or
// by spf13/cast. It has been rounded before: 9007199254740993 becomes 9007199254740992.
//
//	func UserID(payload []byte) (int64, error) {
//		var claims map[string]any
//		if err := json.Unmarshal(payload, &claims); err != nil {
//			return 0, err
//		}
//		uid, _ := claims["uid"].(float64)
//		return int64(uid), nil
//	}
//
// Fix: keep numbers as json.Number, and take the integer from its digits. 7.0 and 1e3
// still pass, and a number past 64 bits is refused. If the float goes through other steps
// first, it is refused from 2^53 up.
//
// Safe: never without review, since the other numbers of the document change their type too.
//
// Level: strict.
//
// # compared
//
// Two decoded documents are compared by reflect.DeepEqual, cmp.Equal or ==, also number by number, and differ
// only in digits that were rounded away: 9007199254740993 and 9007199254740992 compare as equal.
//
//	func Same(a, b []byte) bool {
//		var x, y any
//		return json.Unmarshal(a, &x) == nil && json.Unmarshal(b, &y) == nil && reflect.DeepEqual(x, y)
//	}
//
// Fix: keep numbers as json.Number, and compare copies in which only the long integers
// are not floats, so that 1.0 still equals 1.
//
// Safe: never without review, since a long integer no longer equals the same number written with an exponent.
//
// Level: strict.
//
// # handed-out
//
// A decoded value leaves the package, through a result, an exported field, a receiver, a
// callback, a target that another module passes in, a type that a caller picks, or a function that the pass does not
// know. Whoever gets it cannot have the lost digits back.
//
//	func Parse(doc []byte) (map[string]any, error) {
//		var fields map[string]any
//		err := json.Unmarshal(doc, &fields)
//		return fields, err
//	}
//
// Fix: keep numbers as json.Number.
//
// Safe: never without review. Code that asserts a float64 no longer matches, so for a published API this is
// a breaking change. Fix all your packages in one run, so that the kind dependent can adapt them.
//
// Level: strict.
//
// # asserted
//
// A float64 that was decoded out of sight is made an int, an int64, a uint64 or a big
// number, and nothing checks that it is below 2^53. It is asserted from an any that a caller
// or another package gives, or comes from a library such as structpb or gjson. The finding is at the conversion.
// One from an untyped object or list that becomes text by %v is reported too: 2592000 becomes 2.592e+06.
//
//	func ID(arguments map[string]any) (int64, error) {
//		id, ok := arguments["id"].(float64)
//		if !ok {
//			return 0, errors.New("no id")
//		}
//		return int64(id), nil
//	}
//
// Fix: use the library's exact accessor, such as gjson's Int. If another of your packages
// does the decode, accept the json.Number that its fix gives. Otherwise refuse the number from 2^53 up.
// A function that is handed the document then takes a json.Number too, in case its decode is fixed.
// Print it with strconv.FormatFloat.
//
// Safe: never without review, since a large number that was exact, such as 1e18, is refused too.
//
// Level: strict.
//
// # dependent
//
// Code expects a float64 in a document that another of your packages may decode. It loses nothing
// by itself, but would stop matching once that decode is fixed. So it is reported only with -unsafe-fixes,
// once for each package, and is fixed in the same run as the decode.
//
//	func Weight(doc []byte) float64 {
//		weight, _ := store.Load(doc)["weight"].(float64)
//		return weight
//	}
//
// Fix: turn a json.Number into the float64 that the code had. This is done in the packages that import the decode,
// directly or not. It misses the methods of a type that the decode itself imports, and a generic getter in a third package.
//
// Safe: never without review, like the fix of the decode.
//
// Level: strict.
//
// # scalar
//
// A YAML scalar is read into an any, and printed. One that looks like a float comes back
// in another spelling: the version 1.10 becomes 1.1. The pass does not check a target
// that also has a field of a float type, and with yaml.v2 it checks only a lone any.
//
//	func Version(doc []byte) (string, error) {
//		var chart map[string]any
//		err := yaml.Unmarshal(doc, &chart)
//		return fmt.Sprint(chart["version"]), err
//	}
//
// Fix: wrap the target in a type that keeps such a scalar as text. Where the value is
// always meant as text, it is simpler still to decode into a string.
//
// Safe: never without review, since code that expects a float64 gets a string for 1.10.
//
// Level: strict.
package jsonnumber
