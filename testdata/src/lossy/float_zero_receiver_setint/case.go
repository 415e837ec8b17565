package c

import "math/big"

// Attribute is a numeric attribute of a certificate.
type Attribute struct {
	Name  string
	Value *big.Float
}

// SerialAttribute exposes a certificate's serial number.
func SerialAttribute(serial *big.Int) Attribute {
	return Attribute{Name: "serial", Value: big.NewFloat(0).SetInt(serial)} // want "floatprec/receiver"
}
