package c

import "math"

func ByFraction(price float64) float64 {
	cents := price * 100
	if _, fraction := math.Modf(cents); fraction >= 0.5 {
		return math.Ceil(cents)
	}
	return math.Floor(cents)
}

func ByDifference(price float64) int64 {
	cents := int64(price * 100)
	if price*100-float64(cents) >= 0.5 {
		cents++
	}
	return cents
}

func ByGuardDigit(price float64) int64 { return (int64(price*1000) + 5) / 10 }

func ByScalingBack(price float64) int64 {
	cents := int64(price * 100)
	if float64(cents)/100 != price {
		return -1
	}
	return cents
}

func WholePart(price float64) int64 {
	dollars, _ := math.Modf(price)
	return int64(dollars * 100)
}
