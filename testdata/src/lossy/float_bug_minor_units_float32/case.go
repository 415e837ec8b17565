// Input 8.40, 2. Wrong: 839.99994, which the receiver cuts to 839. Right: 840.
package minorunitsfloat32

import "math"

// Charge is sent to a gateway that expects minor units.
type Charge struct {
	Minor float32 `json:"value"`
}

// NewCharge converts a price in major units.
func NewCharge(amount float32, places uint) Charge {
	factor := float32(math.Pow(10, float64(places)))
	return Charge{Minor: amount * factor} // want `floatprec/scaled default`
}
