package c

import "strconv"

type Lamports uint64

func (l Lamports) sol() float64 { return float64(l) / 1e9 } // want `floatprec/minor-units strict`

func (l Lamports) Text() string { return strconv.FormatFloat(l.sol(), 'f', 9, 64) }
