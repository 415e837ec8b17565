package c

func Scale[I ~int | ~int64, F ~float32 | ~float64](v, by F) I {
	return I(v * by) // want `floatprec/scaled strict`
}
