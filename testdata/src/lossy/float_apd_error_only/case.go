package c

import (
	"fmt"

	"github.com/cockroachdb/apd/v3"
)

// Row is what the exporter writes for one invoice.
type Row struct {
	Invoice string
	Total   float64
}

// Fill copies an invoice total into the row.
func (r *Row) Fill(total *apd.Decimal) error {
	f, err := total.Float64() // want "floatprec/narrowed"
	if err != nil {
		return fmt.Errorf("invoice %s: %w", r.Invoice, err)
	}
	r.Total = f
	return nil
}
