package c

import (
	"math"
	"time"
)

// Cursor is the time of an event, held back to a floor.
func Cursor(event time.Time, min, max int64) (int64, bool) {
	at := int64(math.Max(float64(event.UnixNano()), float64(min))) // want "intwidth/through-float"
	return at, at <= max
}
