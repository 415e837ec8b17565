package c

import "math/big"

func Change(before, after uint64) *big.Int {
	wei := after - before
	return big.NewInt(int64(wei))
}

func Balance(wei uint64) *big.Int {
	if n := big.NewInt(int64(wei)); n.Sign() >= 0 {
		return n
	}
	return nil
}

func Words(wei *big.Int) (low, high uint64) {
	return wei.Uint64(), new(big.Int).Rsh(wei, 64).Uint64()
}
