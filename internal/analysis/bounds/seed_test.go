package bounds_test

import "flag"

// A fixed seed makes a run repeatable. To explore, pass -rapid.seed=0 -rapid.checks=10000.
func init() {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}
