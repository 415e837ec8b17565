// Package integers holds the shapes that real modules narrow integers in.
package integers

import (
	"crypto/rsa"
	"errors"
	"fmt"
	"math"
	"math/big"
	"os"
	"strconv"
	"time"
)

func Smallest(text string) any {
	n, _ := strconv.ParseUint(text, 10, 64)
	if n&^0xff == 0 {
		return uint8(n)
	}
	if n&0xffff_ffff_ffff_0000 == 0 {
		return uint16(n)
	}
	return n
}

func BesideFailure(text string) (int8, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return int8(n), err
	}
	return 0, nil
}

func WrappedByHand(text string) uint8 {
	n, _ := strconv.Atoi(text)
	if n < 0 {
		return uint8(math.MaxUint8 + n + 1)
	}
	return 0
}

func Timeout(text string) time.Duration {
	seconds, _ := strconv.ParseUint(text, 10, 64)
	return time.Duration(seconds) * time.Second // want `intwidth/narrowed strict`
}

type Token struct{ Digits []byte }

func Scale(t Token) (uint8, error) {
	n, err := strconv.ParseInt(string(t.Digits), 10, 8)
	return uint8(n), err // want `intwidth/narrowed strict`
}

func Segment(filename string) (uint16, error) {
	n, err := strconv.ParseUint(filename, 10, 64)
	return uint16(n), err // want `intwidth/narrowed strict`
}

func Key(modulus, exponent []byte) *rsa.PublicKey {
	return &rsa.PublicKey{N: new(big.Int).SetBytes(modulus), E: int(new(big.Int).SetBytes(exponent).Int64())} // want `intwidth/big strict`
}

func IsZero(text string) bool {
	f, _ := new(big.Float).SetString(text)
	n, _ := f.Int64()
	return n == 0
}

func die(message string) {
	fmt.Fprintln(os.Stderr, message)
	os.Exit(1)
}

func Checked(text string) uint16 {
	n, err := strconv.Atoi(text)
	if err != nil {
		die("no number")
	} else if n < 0 || n > math.MaxUint16 {
		die("no port")
	}
	return uint16(n)
}

func between(n, lo, hi int) error {
	if n < lo || n > hi {
		return errors.New("out of range")
	}
	return nil
}

func Validated(text string) (int8, error) {
	n, _ := strconv.Atoi(text)
	if err := between(n, -100, 100); err != nil {
		return 0, err
	}
	return int8(n), nil
}

func ValidatedLoosely(text string) (int8, error) {
	n, _ := strconv.Atoi(text)
	if err := between(n, 0, 200); err != nil {
		return 0, err
	}
	return int8(n), nil // want `intwidth/narrowed strict`
}

func Amount(text string) (uint64, error) {
	n, err := strconv.Atoi(text)
	if err != nil {
		return 0, err
	}
	return uint64(n), nil // want `intwidth/narrowed strict`
}

// Flags has a bool that many branches of a loop set, which must not take exponential time.
func Flags(text string) (n uint8) {
	quoted, escaped := false, false
	for _, c := range text {
		switch {
		case c == '"' && !escaped:
			quoted = !quoted
		case c == '\\' && quoted:
			escaped = !escaped || c == 0
		case c == ',' && !quoted && !escaped:
			escaped = quoted && c > 0
		}
	}
	if parsed, _ := strconv.Atoi(text); quoted || escaped {
		return uint8(min(max(parsed, 0), 255))
	}
	return 0
}

func Months(years string) (int32, error) {
	n, err := strconv.ParseInt(years, 10, 32)
	if err != nil {
		return 0, err
	}
	return int32(n * 12), nil // want `intwidth/narrowed strict`
}

func CheckedMonths(years string) int32 {
	n, _ := strconv.ParseInt(years, 10, 32)
	if n < 0 || n*12 > math.MaxInt32 {
		return 0
	}
	return int32(n * 12)
}

func Address(text string) int64 {
	bits, _ := strconv.ParseUint(text, 0, 64)
	return int64(bits) // want `intwidth/narrowed strict`
}

type listener struct{ port uint16 }

func Listen(text string) (listener, error) {
	listener := listener{}
	n, _ := strconv.Atoi(text)
	listener.port = uint16(n) // want `intwidth/narrowed strict`
	return listener, nil
}

// Positive has an answer for every negative number, which a smaller parse would refuse.
func Positive(text string) (int32, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0, err
	}
	if n < 0 {
		return 0, nil
	}
	return int32(n), nil // want `intwidth/narrowed strict`
}

func Overwritten(fields []string) int64 {
	f, _ := strconv.ParseFloat(fields[0], 64)
	fields[0] = ""
	return int64(f) // want `intwidth/parsed-float strict`
}

func SignedByte(text string) ([]byte, error) {
	n, err := strconv.ParseInt(text, 10, 8)
	return []byte{byte(n)}, err // want `intwidth/narrowed strict`
}

func Waived(text string) (uint16, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	return uint16(n), err // #nosec G115 -- the writer sends 16 bits // want `intwidth/narrowed strict`
}

func Backoff(text string, halve bool) (int64, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	wait := float64(n)
	if halve {
		wait /= 2
	}
	return int64(wait), err // want `intwidth/through-float strict`
}

// A captured variable is not the first argument of the closure.
func Captured(text string, report func(int64, uint8)) {
	n, _ := strconv.ParseInt(text, 10, 64)
	go func() { report(n, 0) }()
	func(small int64) { report(n, uint8(small)) }(1)
}
