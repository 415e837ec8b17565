package c

import "math/big"

// ScriptValue gives a script a number where it can, else the digits.
func ScriptValue(n *big.Int) any {
	if !n.IsInt64() {
		return n.String()
	}
	f, _ := n.Float64() // want "floatprec/narrowed"
	return f
}
