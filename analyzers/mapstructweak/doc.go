// Package mapstructweak reports decoding that changes a number.
//
// It knows both mapstructure modules, viper and koanf. It pairs each field of
// the target with what the source can hold there, and reads the hooks that are
// in place. An exported wrapper with an untyped target is judged for every target.
//
// A call gets one finding, for its worst risk. The fix keeps weak mode, so that
// "8080" still fills an int, and keeps your hooks. It adds one hook with the
// checks that the target needs, which leaves a type's own unmarshaler alone.
// Where padded text or a float for a string is a risk too, a second fix refuses
// those as well, and needs review. So does any fix whose title names a doubt
// about your version of a library, or about a type with two unmarshalers.
//
// No kind is in the default level if the decoded value stays in a function that
// is named like a validator.
//
// # out-of-range
//
// An integer that does not fit wraps round: 70000 becomes 4464 in a uint16, and
// -1 becomes 4294967295 in a uint32.
//
//	type Peer struct{ Port uint16 }
//
//	func LoadPeer(v *viper.Viper) (peer Peer, err error) {
//		err = v.Unmarshal(&peer)
//		return peer, err
//	}
//
// Fix: add a hook that returns an error for such a number. Turning weak mode
// off does not cure the fault.
//
// Safe: always, since the hook refuses only numbers that came out changed.
//
// Level: default. Through viper and koanf it is strict for a plain int or
// int64, and for a target that another package passes.
//
// # fraction
//
// A float loses its fraction in an integer: 2.75 becomes 2.
//
//	func Quantity(value any) (quantity int, err error) {
//		err = mapstructure.WeakDecode(value, &quantity)
//		return quantity, err
//	}
//
// Fix: add a hook that returns an error for a fraction. 3.0 and 1e9 still pass.
//
// Safe: always.
//
// Level: as for out-of-range.
//
// # rounded
//
// A whole number is rounded in a float: 16777217 becomes 16777216 in a float32.
//
//	func Threshold(value any) (threshold float32, err error) {
//		err = mapstructure.WeakDecode(value, &threshold)
//		return threshold, err
//	}
//
// Fix: add a hook that returns an error for such a number. 0.1 still passes,
// and so does a number that prints as before, such as 1e12.
//
// Safe: always.
//
// Level: default for a float32, and strict for a 64-bit integer into a float64.
//
// # octal
//
// Text with a leading zero is read as octal: "010" becomes 8. This is reported
// where the source holds only text, as a form or the environment does.
//
//	type Booking struct{ Day int }
//
//	func ParseBooking(form map[string]string) (booking Booking, err error) {
//		err = mapstructure.WeakDecode(form, &booking)
//		return booking, err
//	}
//
// Fix: add a hook that returns an error for such text. "007" and "0x1F" still
// pass, and so does "0644" for an fs.FileMode.
//
// Safe: never, since a plain integer may be meant to take "0644".
//
// Level: default, and strict for a field that is named like a file mode.
//
// # float-to-text
//
// A parser reads unquoted digits as a number, and weak decoding prints that
// number into a string. The version 1.10 becomes "1.1", and the account
// 012345678901 loses its zero.
//
//	type Client struct{ AccountID string }
//
//	func LoadClient(v *viper.Viper) (client Client, err error) {
//		err = v.Unmarshal(&client)
//		return client, err
//	}
//
// Fix: add a hook that asks for quotes, since the spelling is gone by then.
// Through viper and koanf it refuses every number for a string. Elsewhere it
// refuses only fractions, and floats from 2^53 up.
//
// Safe: never, since an unquoted 0.5 worked before.
//
// Level: default if the source is a float or a parser in sight fills it, or for
// a field that is named like a version. Otherwise, and through viper and koanf,
// it is strict; or audit, if a hook already checks the decode's numbers.
//
// # not-weak
//
// With weak mode off, mapstructure still wraps 70000 to 4464 in a uint16, cuts
// 2.75 to 2, and rounds into a float32.
//
//	type Listener struct{ Port uint16 }
//
//	func ParseListener(options map[string]any) (listener Listener, err error) {
//		err = mapstructure.Decode(options, &listener)
//		return listener, err
//	}
//
// Fix: add a hook that returns an error for such a number. Weak mode stays off.
//
// Safe: always.
//
// Level: strict.
package mapstructweak
