package c

import "math/big"

func Low(wei *big.Int) uint32 { return uint32(wei.Uint64() & 0xffffffff) }

func Shard(wei *big.Int) uint64 { return wei.Uint64() % 16 }
