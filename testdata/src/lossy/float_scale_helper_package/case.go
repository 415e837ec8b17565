package c

import (
	"encoding/json"

	"fixtures/lossy/float_scale_helper_package/numx"
)

type Refund struct {
	Charge string `json:"charge"`
	Amount int64  `json:"amount"`
}

func RefundBody(charge string, dollars float64) ([]byte, error) {
	return json.Marshal(Refund{Charge: charge, Amount: numx.Shift(dollars, 2)})
}
