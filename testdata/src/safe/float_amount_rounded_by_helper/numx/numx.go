package numx

import (
	"math"
)

func Nearest(x float64) int64 { return int64(math.RoundToEven(x)) }
