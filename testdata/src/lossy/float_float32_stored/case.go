package c

import (
	"errors"
	"math/big"
)

// Shard is a routing entry whose weight travels as a 32-bit float.
type Shard struct {
	Name   string
	Weight float32
}

// NewShard builds an entry from configuration.
func NewShard(name string, weight *big.Float) (*Shard, error) {
	if weight.Sign() < 0 {
		return nil, errors.New("negative weight")
	}
	w, _ := weight.Float32() // want "floatprec/narrowed"
	return &Shard{Name: name, Weight: w}, nil
}
