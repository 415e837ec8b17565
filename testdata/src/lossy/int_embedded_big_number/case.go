package c

import "math/big"

type Wei struct{ *big.Int }

func (w Wei) Native() (uint64, error) {
	return w.Uint64(), nil // want `intwidth/big default`
}

func Shifted(n int64, by uint) (uint64, error) {
	return Wei{new(big.Int).Lsh(big.NewInt(n), by)}.Native()
}
