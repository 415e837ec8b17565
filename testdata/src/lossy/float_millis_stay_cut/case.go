package c

func Millis(seconds float64) int64 {
	return int64(seconds * 1000) // want `floatprec/scaled strict`
}
