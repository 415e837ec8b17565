package c

import (
	"fixtures/lossy/int_cosmos_bigint_standin/sdkmath"
)

type Coin struct {
	Denom  string
	Amount sdkmath.Int
}

type Packet struct {
	Denom  string
	Amount uint64
}

func NewPacket(coin Coin) (Packet, error) {
	return Packet{Denom: coin.Denom, Amount: coin.Amount.BigInt().Uint64()}, nil // want `intwidth/big strict`
}
