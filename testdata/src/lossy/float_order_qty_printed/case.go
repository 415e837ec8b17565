package c

import (
	"net/url"
	"strconv"

	"github.com/shopspring/decimal"
)

type Order struct {
	Symbol   string
	Quantity decimal.Decimal
}

func (o *Order) Query() string {
	qty, _ := o.Quantity.Float64() // want `floatprec/narrowed default`
	params := url.Values{}
	params.Set("symbol", o.Symbol)
	params.Set("quantity", strconv.FormatFloat(qty, 'f', -1, 64))
	return params.Encode()
}
