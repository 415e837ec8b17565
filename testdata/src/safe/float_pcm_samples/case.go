package c

// PCM converts samples between -1 and 1, with some headroom.
func PCM(samples []float32) []int16 {
	out := make([]int16, len(samples))
	for i, sample := range samples {
		out[i] = int16(max(-1, min(1, sample)) * 10000)
	}
	return out
}
