package c

type Fix struct{ Lat, Lon float64 }

type Point struct{ LatE7, LonE7 int32 }

func (f Fix) Point() Point {
	return Point{LatE7: int32(f.Lat * 1e7), LonE7: int32(f.Lon * 1e7)}
}
