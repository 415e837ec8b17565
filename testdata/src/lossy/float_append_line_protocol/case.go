package c

import "math/big"

// AppendField adds name=value to a record.
func AppendField(record []byte, name string, value float64) []byte {
	record = append(record, name...)
	record = append(record, '=')
	return big.NewFloat(value).Append(record, 'f', -1) // want "floatprec/shortest"
}
