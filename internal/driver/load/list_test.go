package load

import (
	"runtime"
	"testing"
)

func TestTooOld(t *testing.T) {
	if Language(runtime.Version()) == "" {
		t.Skip("a development version of Go reads everything")
	}
	for release, refused := range map[string]bool{
		"go1.999.0": true, "go1.999rc1 X:nodwarf5": true, "go1.21.0": false, Language(runtime.Version()) + ".99": false, "devel +abc": false,
	} {
		if err := TooOld(release); (err != nil) != refused {
			t.Errorf("TooOld(%q) = %v", release, err)
		}
	}
}
