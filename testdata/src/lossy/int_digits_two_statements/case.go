package c

// Seconds reads a time to live, such as 90 or 15m.
func Seconds(text string) (uint32, bool) {
	var total, n uint32
	for _, c := range text {
		switch {
		case c == 'm':
			total, n = total+n*60, 0
		case '0' <= c && c <= '9':
			n *= 10 // want `intwidth/digits strict`
			n += uint32(c) - '0'
		default:
			return 0, false
		}
	}
	return total + n, true
}
