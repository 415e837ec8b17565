package c

type Amount struct{ Minor int64 }

func FromMajor(major float64) Amount {
	return Amount{Minor: int64(major * 100)} // want `floatprec/scaled default`
}
