// Input 0.1. Wrong: 100000000000000005. Right: 100000000000000000.
// With the helper in this same package, the call is reported.
package scaledacrosshelper

import (
	"math/big"

	"fixtures/lossy/float_bug_scaled_across_helper/units"
)

// FormField gives the text that is posted for a deposit that a person typed.
func FormField(depositAmount float64) string {
	return units.Smallest(big.NewFloat(depositAmount)).String() // want `floatprec/scaled default`
}
