package integration

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

func TestVetOldBinary(t *testing.T) {
	tool, dir := vetTool{toolchain(t, newerGo), builtWith(t, olderGo)}, tree(t, twoPackages)
	for range 2 {
		got := tool.vet(t, dir, "./app")
		if expect(t, got, 1); strings.Count(got.Stderr, "rebuild it") != 1 {
			t.Fatalf("want one hint, got:\n%s", got.Stderr)
		}
		contains(t, got.Stderr, "built with go1.26", "GOTOOLCHAIN="+newerGo)
	}
}

func TestVetNewBinary(t *testing.T) {
	tool := vetTool{toolchain(t, olderGo), builtWith(t, newerGo)}
	expect(t, tool.vet(t, tree(t, twoPackages), "./..."), 1, "app/app.go:9", "lib/lib.go:7")
}

func TestVetUnderGo125SaysWhatItNeeds(t *testing.T) {
	tool := vetTool{toolchain(t, "go1.25.5"), testenv.Binary(t)}
	got := tool.vet(t, tree(t, files{"go.mod": "module m\n\ngo 1.25\n", "a.go": "package m\n"}), ".")
	expect(t, got, 1)
	contains(t, got.Stderr, "needs Go 1.26 or later")
}

// pre-commit builds the hook with the installed Go, and go.mod then asks for a newer one.
func TestOldBinaryRunsARebuiltCopy(t *testing.T) {
	testenv.Slow(t, "a build with "+newerGo)
	binary := builtWith(t, olderGo)
	dir := repository(t, files{"sub/go.mod": "module m\n\ngo " + strings.TrimPrefix(newerGo, "go") + "\n", "sub/a.go": lossy("m", "A")})
	env := []string{"GOTOOLCHAIN=" + olderGo + "+auto"}
	expect(t, testenv.Run(t, dir, env, binary, "hook", "run", filepath.Join("sub", "a.go")), 3, "sub/a.go:6")
	expect(t, testenv.Run(t, dir, env, binary, "-C", "sub", "-fix"), 0)
}
