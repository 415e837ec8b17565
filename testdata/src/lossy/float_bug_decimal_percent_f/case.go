// Input 0.0000004. Wrong: the query multiplies by 0.000000. Right: by 0.0000004.
package decimalpercentf

import (
	"fmt"

	"github.com/shopspring/decimal"
)

// UsageQuery builds the SQL that sums billable usage.
func UsageQuery(multiplier decimal.Decimal) string {
	return fmt.Sprintf("SELECT sum(value) * %f AS total FROM usage", multiplier.InexactFloat64()) // want `floatprec/narrowed default`
}
