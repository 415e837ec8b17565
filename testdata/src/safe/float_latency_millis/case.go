package c

import (
	"time"
)

type Probe struct{ LatencyMs []int64 }

func (p *Probe) Observe(elapsed time.Duration) {
	p.LatencyMs = append(p.LatencyMs, int64(elapsed.Seconds()*1000))
}
