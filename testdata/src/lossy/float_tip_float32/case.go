package c

import (
	"errors"
)

type TipRequest struct {
	Order  string  `json:"order"`
	Amount float32 `json:"amount"`
}

type Tip struct {
	Order string
	Cents int32
}

func (r *TipRequest) Tip() (Tip, error) {
	if r.Amount < 0 || r.Amount > 10000 {
		return Tip{}, errors.New("tip out of range")
	}
	return Tip{r.Order, int32(r.Amount * 100)}, nil // want `floatprec/scaled default`
}
