// Input "1234567890.12345678". Wrong: 123456789012345664. Right: 123456789012345678.
package fixedparseround

import (
	"math"
	"strconv"
)

// Fixed is a quantity with eight places.
type Fixed int64

// Parse reads a quantity that an exchange sent as text.
func Parse(text string) (Fixed, error) {
	f, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return 0, err
	}
	return fromFloat(f), nil
}

func fromFloat(f float64) Fixed { return Fixed(int64(math.Round(f * 1e8))) } // want `intwidth/parsed-float strict`
