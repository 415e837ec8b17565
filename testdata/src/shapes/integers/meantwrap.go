package integers

import (
	"encoding/binary"
	"math"
	"math/big"
	"strconv"
)

// Each of these may wrap on purpose, so no fix is safe.

func Colour(text string) (int32, error) {
	n, err := strconv.ParseInt(text, 16, 64)
	if err != nil {
		return 0, err
	}
	return int32(n), nil // want `intwidth/narrowed strict: .*other sign is refused \(needs review\)$`
}

func Checksum(sum byte, text string) (byte, error) {
	n, err := strconv.Atoi(text)
	if err != nil {
		return 0, err
	}
	return sum + byte(n), nil // want `intwidth/narrowed strict: .*wrap in the arithmetic is refused \(needs review\)$`
}

func OnTheWire(text string) ([]byte, error) {
	n, err := strconv.Atoi(text)
	if err != nil {
		return nil, err
	}
	return binary.BigEndian.AppendUint32(nil, uint32(n)), nil // want `intwidth/narrowed strict: .*other sign is refused \(needs review\)$`
}

func EitherWidth(text string, wide bool) (any, error) {
	n, err := strconv.Atoi(text)
	if err != nil {
		return nil, err
	}
	var value any = int16(n) // want `intwidth/narrowed strict: .*in its wider type \(needs review\)$`
	if wide {
		value = n
	}
	return value, nil
}

func SignedWord(raw []byte) *big.Int {
	return big.NewInt(int64(binary.BigEndian.Uint64(raw))) // want `intwidth/sign strict: .*as a negative number \(needs review\)$`
}

func Magnitude(wei *big.Int) (negative bool, size uint64, err error) {
	negative = wei.Sign() < 0
	return negative, wei.Uint64(), nil // want `intwidth/big default: .*keep apart \(needs review\)$`
}

func YearSince(text string) uint8 {
	n, _ := strconv.Atoi(text)
	return uint8(n - 1900) // want `intwidth/narrowed strict: .*the result 300 becomes 44`
}

func FlooredGwei(wei *big.Int) uint64 {
	return new(big.Int).Div(wei, big.NewInt(1e9)).Uint64() // want `intwidth/big default: .*: 1e30 becomes`
}

// These want only some of the bits.

func TwoBytes(text string) []byte {
	n, _ := strconv.Atoi(text)
	return []byte{byte(n), byte(n / 256)}
}

func Shard(text string) uint8 {
	n, _ := strconv.Atoi(text)
	return uint8(n) % 16
}

func SignedOnTheWire(text string) []byte {
	n, _ := strconv.ParseInt(text, 10, 16)
	return binary.BigEndian.AppendUint16(nil, uint16(n))
}

// These refuse what the code has no use for, or deals with itself.

func Hashed(text string) (uint32, error) {
	id, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0, err
	}
	return uint32(id) * 2654435761, nil // want `intwidth/narrowed strict: .*wrap in the arithmetic is refused \(needs review\)$`
}

func PortUnlessLocal(text string, isLocal bool) (uint16, error) {
	n, err := strconv.Atoi(text)
	if err != nil {
		return 0, err
	}
	port := uint16(n) // want `intwidth/narrowed strict: .*does not use it \(needs review\)$`
	if isLocal {
		return 0, nil
	}
	return port, nil
}

func LimitOrMost(text string) (int64, error) {
	f, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return 0, err
	}
	n := int64(f) // want `intwidth/parsed-float strict: .*is refused first \(needs review\)$`
	if math.IsInf(f, 1) {
		n = math.MaxInt64
	}
	return n, nil
}

func EitherSign[T ~int64 | ~uint64](text string) (T, error) {
	f, err := strconv.ParseFloat(text, 64)
	return T(f), err // want `intwidth/parsed-float strict: .*unsigned types too \(needs review\)$`
}

type Transfer struct{ Wei *big.Int }

func (t *Transfer) isValid() bool { return t.Wei.IsUint64() }

// NativeWei has a check that bounds cannot follow.
func (t *Transfer) NativeWei() uint64 {
	if !t.isValid() {
		return 0
	}
	return t.Wei.Uint64() // want `intwidth/big strict`
}
