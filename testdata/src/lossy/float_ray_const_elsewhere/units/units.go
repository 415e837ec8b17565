package units

// Fixed-point scales.
const (
	Wad = 1e18
	Ray = Wad * 1e9
)
