package c

import "math"

func Cents(price float64) int64 { return int64(price*100 + math.Copysign(0.5, price)) }
