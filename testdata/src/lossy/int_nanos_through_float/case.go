package c

import (
	"slices"
	"time"
)

// Newest is the latest of the times in nanoseconds since 1970, or 0 if there are none.
func Newest(seen []time.Time) int64 {
	if len(seen) == 0 {
		return 0
	}
	latest := slices.MaxFunc(seen, time.Time.Compare)
	stamp := float64(latest.UnixNano())
	return int64(stamp) // want "intwidth/through-float"
}
