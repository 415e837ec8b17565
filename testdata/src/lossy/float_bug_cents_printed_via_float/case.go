// Input 1000000000000000020. Wrong: "USD 10000000000000000.00". Right: "USD
// 10000000000000000.20".
package centsprintedviafloat

import "fmt"

// Amount is money in cents.
type Amount struct {
	Currency string
	Cents    int
}

// String gives the form that is stored and parsed again.
func (a Amount) String() string {
	return fmt.Sprintf("%s %.2f", a.Currency, float64(a.Cents)/100.0) // want `floatprec/minor-units strict`
}
