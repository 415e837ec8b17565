// Package columns hands a DECIMAL cell to JSON, by way of a float and as text.
package columns

import (
	"encoding/json"

	"github.com/apache/arrow-go/v18/arrow/decimal128"
	"github.com/shopspring/decimal"
)

type Column struct {
	Cells []decimal128.Num
	Scale int32
}

func (c Column) Cell(i int) any { return c.Cells[i].ToFloat64(c.Scale) } // want `floatprec/narrowed`

func Nested(c Column, i int) ([]byte, error) { return json.Marshal(c.Cell(i)) }

func NestedText(c Column, i int) ([]byte, error) {
	return json.Marshal(json.Number(c.Cells[i].ToString(c.Scale)))
}

func FromDecimal(amount decimal.Decimal) (decimal128.Num, error) {
	return decimal128.FromFloat64(amount.InexactFloat64(), 38, 8) // want `floatprec/narrowed`
}
