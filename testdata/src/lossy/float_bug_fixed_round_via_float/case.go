// Input 0.285 (28500000) rounded up to 2 places. Wrong: 28999999. Right: 29000000.
package fixedroundviafloat

import "math"

// Fixed is a quantity with eight places.
type Fixed int64

func (q Fixed) float() float64 { return float64(q) / 1e8 }

func fromFloat(f float64) Fixed { return Fixed(int64(math.Trunc(f * 1e8))) } // want `floatprec/scaled strict`

// Up rounds q up to the given places.
func (q Fixed) Up(places int) Fixed {
	step := math.Pow10(places)
	return fromFloat(math.Ceil(q.float()*step) / step) // want `floatprec/scaled strict`
}
