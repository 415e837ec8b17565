package c

import (
	"math"
	"time"
)

// Watermark remembers the latest event, in nanoseconds since 1970.
type Watermark struct {
	Nanos int64
}

// Advance moves the mark forward, never back.
func (w *Watermark) Advance(event time.Time) {
	w.Nanos = int64(math.Max(float64(w.Nanos), float64(event.UnixNano()))) // want "intwidth/through-float"
}
