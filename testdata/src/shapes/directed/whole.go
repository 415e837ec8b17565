//precisionvet:ignore floatprec this file draws charts

package directed

import "math/big"

func Height(n *big.Float) string { return n.String() }
