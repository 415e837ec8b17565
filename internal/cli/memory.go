package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// spareCollector lets the heap grow to a fixed size between collections. Nearly all that
// a run allocates dies young, and the default pace would mark the live types over and over.
func spareCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	var pace func(struct{})
	pace = func(struct{}) {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		debug.SetGCPercent(growthPercent(live[0].Value.Uint64()))
		// The cleanup of an object that is garbage at once runs after the next collection.
		runtime.AddCleanup(new([32]byte), pace, struct{}{})
	}
	pace(struct{}{})
}

// growthPercent says by how much a heap with so many live bytes may grow until the next collection.
func growthPercent(live uint64) int {
	const (
		allowance = 300 << 20
		smallest  = 4 << 20 // the runtime's first goal at 100%
	)
	if live > allowance {
		// There is no keeping this run small, so it gets the default pace.
		return 100
	}
	return max(50, int(100*allowance/max(live, smallest))-100)
}
