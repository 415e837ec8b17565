// Input -1.10. Wrong: 111. Right: 110.
package centsceil

import "math"

// Event is a card payment, negative when money leaves.
type Event struct {
	Amount float64 `json:"amount"`
}

// SpentPence gives the payment in minor units.
func SpentPence(e Event) int64 {
	return int64(math.Ceil(e.Amount * -100)) // want `floatprec/scaled default`
}
