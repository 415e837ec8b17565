package ui

func Percent(x float64) int { return int(x * 100) }
