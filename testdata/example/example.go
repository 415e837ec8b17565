// Package example loses values on purpose. The README runs precisionvet on it.
package example

import "math/big"

// Serial makes a number of a certificate's serial.
func Serial(serial *big.Int) *big.Float {
	return big.NewFloat(0).SetInt(serial)
}
