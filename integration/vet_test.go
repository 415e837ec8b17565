package integration

import (
	"encoding/json"
	"go/version"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

const olderGo, newerGo = "go1.26.8", "go1.27.3"

// A vetTool is a go command and a binary for it to run.
type vetTool struct {
	env    []string
	binary string
}

func (v vetTool) vet(t *testing.T, dir string, args ...string) testenv.Outcome {
	t.Helper()
	return testenv.Run(t, dir, v.env, "go", append([]string{"vet", "-vettool=" + v.binary}, args...)...)
}

// toolchain returns the setting that selects a release of Go. The installed one stands for its own series.
func toolchain(t *testing.T, release string) []string {
	if version.Lang(release) == version.Lang(runtime.Version()) {
		return nil
	}
	testenv.Slow(t, "the tests under "+release)
	return []string{"GOTOOLCHAIN=" + release}
}

func builtWith(t *testing.T, release string) string {
	env := toolchain(t, release)
	if env == nil {
		return testenv.Binary(t)
	}
	binary := filepath.Join(t.TempDir(), filepath.Base(testenv.Binary(t)))
	testenv.Must(t, testenv.Root(), env, "go", "build", "-buildvcs=false", "-o", binary, "./cmd/precisionvet")
	return binary
}

func TestVet(t *testing.T) {
	for _, release := range []string{olderGo, newerGo} {
		t.Run(version.Lang(release), func(t *testing.T) {
			tool := vetTool{toolchain(t, release), builtWith(t, release)}
			for name, test := range map[string]func(*testing.T){
				"flags": tool.flags, "json": tool.json, "fix": tool.fix, "fixtool": tool.fixtool,
				"fix with json": tool.fixWithJSON, "replace": tool.replace, "settings": tool.settings,
				"cache": tool.cache, "chain": tool.chain, "cgo": tool.cgo, "broken": tool.broken,
			} {
				t.Run(name, test)
			}
		})
	}
}

func (v vetTool) flags(t *testing.T) {
	dir := tree(t, files{"go.mod": goMod, "a.go": lossy("m", "A"), "a_test.go": lossy("m", "B")})
	expect(t, v.vet(t, dir, "./..."), 1, "a.go:6")
	expect(t, v.vet(t, dir, "-tests", "./..."), 1, "a.go:6", "a_test.go:6")
	expect(t, v.vet(t, dir, "-floatprec=false", "./..."), 0)
	expect(t, v.vet(t, dir, "-intwidth", "./..."), 0)
	testenv.Write(t, dir, files{"b.go": strictOnly("m")})
	expect(t, v.vet(t, dir, "./..."), 1, "a.go:6")
	expect(t, v.vet(t, dir, "-level", "strict", "./..."), 1, "a.go:6", "b.go:7")
}

func (v vetTool) json(t *testing.T) {
	dir := tree(t, twoPackages)
	got := v.vet(t, dir, "-json", "./app")
	var report map[string]map[string][]struct {
		Posn  string
		Fixes []struct{ Message string } `json:"suggested_fixes"`
	}
	check(t, json.Unmarshal([]byte(got.Stdout), &report))
	list := report["example.com/m/app"]["floatprec"]
	if got.Status != 0 || len(list) != 1 || len(list[0].Fixes) == 0 {
		t.Fatalf("want one finding with a fix, got %+v", got)
	}
	contains(t, list[0].Posn, filepath.Join(dir, "app", "app.go")+":9:")
}

// twoFixes has a safe fix in app and in lib, and one in lib that needs review.
var twoFixes = files{
	"go.mod": goMod, "lib/more.go": lossy("lib", "More"),
	"lib/lib.go": `package lib

// Cents has a fix that needs review.
//
// It rounds, where the code cuts.
func Cents(price float64) int64 {
	return int64(price * 100)
}
`,
	"app/app.go": lossy("app", "A"), "app/import.go": "package app\n\nimport _ \"example.com/m/lib\"\n",
}

func (v vetTool) fix(t *testing.T) {
	dir := tree(t, twoFixes)
	// A second run must name what remains as the first did.
	for range 2 {
		diff := v.vet(t, dir, "-fix", "-diff", "./...")
		expect(t, diff, 1, "lib/lib.go:7")
		contains(t, diff.Stdout, "+\treturn new(big.Float).SetInt(n)")
	}
	if read(t, dir, "app/app.go") != twoFixes["app/app.go"] {
		t.Fatal("-diff has changed a file")
	}
	for range 3 {
		expect(t, v.vet(t, dir, "-fix", "./..."), 0, "lib/lib.go:7")
	}
	expect(t, v.vet(t, dir, "./..."), 1, "lib/lib.go:7")
	expect(t, v.vet(t, dir, "-fix", "-unsafe-fixes", "./..."), 0)
	expect(t, v.vet(t, dir, "./..."), 0)
}

func (v vetTool) fixWithJSON(t *testing.T) {
	dir := tree(t, twoFixes)
	contains(t, v.vet(t, dir, "-fix", "-json", "./app").Stdout, `"suggested_fixes"`)
	if read(t, dir, "app/app.go") != twoFixes["app/app.go"] {
		t.Fatal("-json has changed a file")
	}
}

func (v vetTool) fixtool(t *testing.T) {
	dir := tree(t, twoFixes)
	testenv.Must(t, dir, v.env, "go", "fix", "-fixtool="+v.binary, "./app")
	expect(t, precisionvet(t, dir), 3, "lib/lib.go:7", "lib/more.go:6")
	testenv.Must(t, dir, v.env, "go", "fix", "-fixtool="+v.binary, "./lib")
	expect(t, precisionvet(t, dir), 3, "lib/lib.go:7")
}

// A library is first a dependency, and then the main module.
func (v vetTool) replace(t *testing.T) {
	dir := tree(t, files{
		"lib/go.mod": "module example.com/lib\n\ngo 1.26\n", "lib/lib.go": lossy("lib", "A"),
		"app/go.mod": goMod + "require example.com/lib v0.0.0\nreplace example.com/lib => ../lib\n",
		"app/app.go": "package app\n\nimport _ \"example.com/lib\"\n",
	})
	expect(t, v.vet(t, filepath.Join(dir, "app"), "./..."), 0)
	expect(t, v.vet(t, filepath.Join(dir, "lib"), "./..."), 1, "lib.go:6")
}

// No Go file changes, so go would answer each run from its cache.
func (v vetTool) settings(t *testing.T) {
	dir := tree(t, files{"m/go.mod": goMod, "m/p/a.go": strictOnly("p"), "m/testdata/a.go": strictOnly("p")})
	vet := func() testenv.Outcome { return v.vet(t, filepath.Join(dir, "m"), "./...", "./testdata") }
	expect(t, vet(), 0)
	testenv.Write(t, dir, files{"precisionvet.toml": `level = "strict"`})
	expect(t, vet(), 1, "p/a.go:7", "testdata/a.go:7")
	testenv.Write(t, dir, files{"m/p/precisionvet.toml": ""})
	expect(t, vet(), 1, "testdata/a.go:7")
	testenv.Write(t, dir, files{"m/testdata/precisionvet.toml": ""})
	expect(t, vet(), 0)
	testenv.Write(t, dir, files{"m/p/precisionvet.toml": `level = "strikt"`})
	for range 2 {
		got := vet()
		expect(t, got, 1)
		contains(t, got.Stderr, `precisionvet.toml:1: "strikt" is no level`)
	}
}

// Go 1.26 files the run that only gathers lib's facts under the same key as a full one.
func (v vetTool) cache(t *testing.T) {
	dir := tree(t, twoPackages)
	for range 2 {
		expect(t, v.vet(t, dir, "./app"), 1, "app/app.go:9")
	}
	for range 2 {
		expect(t, v.vet(t, dir, "./lib"), 1, "lib/lib.go:7")
	}
	expect(t, v.vet(t, dir, "./..."), 1, "app/app.go:9", "lib/lib.go:7")
}

// The facts of a method reach a package that does not import it, and follow an edit.
func (v vetTool) chain(t *testing.T) {
	const low = "package low\n\nimport \"math/big\"\n\ntype T struct{}\n\nfunc (T) Zero() *big.Float { return big.NewFloat(0) }\n"
	dir := tree(t, files{
		"go.mod": goMod, "low/low.go": low, "low/more.go": lossy("low", "More"),
		"mid/mid.go": "package mid\n\nimport \"example.com/m/low\"\n\nfunc Get() low.T { return low.T{} }\n",
		"app/app.go": strings.NewReplacer("m/lib", "m/mid", "lib.", "mid.Get().").Replace(twoPackages["app/app.go"]),
	})
	expect(t, v.vet(t, dir, "./app"), 1, "app/app.go:9")
	testenv.Write(t, dir, files{"low/low.go": strings.Replace(low, "big.NewFloat(0)", "new(big.Float)", 1)})
	expect(t, v.vet(t, dir, "./app"), 0)
}

func (v vetTool) cgo(t *testing.T) {
	testenv.Need(t, strings.Fields(testenv.Must(t, "", v.env, "go", "env", "CC"))[0])
	dir := tree(t, files{"go.mod": goMod, "c.go": `package m

// static int one(void) { return 1; }
import "C"

import "math/big"

func Total(n *big.Int) (int, string) { return int(C.one()), big.NewFloat(0).SetInt(n).Text('f', 0) }
`})
	expect(t, v.vet(t, dir, "."), 1, "c.go:8")
	expect(t, v.vet(t, dir, "-fix", "."), 0)
	contains(t, read(t, dir, "c.go"), `import "C"`, "int(C.one()), ")
	expect(t, v.vet(t, dir, "."), 0)

	// cgo puts the arguments of a call with a pointer into statements of its own.
	testenv.Write(t, dir, files{"c.go": `package m

// static void put(void **to, unsigned n) {}
import "C"

import (
	"strconv"
	"unsafe"
)

func Put(to *unsafe.Pointer, text string) {
	n, _ := strconv.Atoi(text)
	C.put(to, C.uint(n))
}
`})
	expect(t, v.vet(t, dir, "-level=strict", "."), 1, "c.go:13")
	expect(t, v.vet(t, dir, "-level=strict", "-fix", "-unsafe-fixes", "."), 0)
	contains(t, read(t, dir, "c.go"), "C.put(to, C.uint(func(")
}

func (v vetTool) broken(t *testing.T) {
	dir := tree(t, files{"go.mod": goMod, "a.go": "package m\n\nvar _ = missing\n"})
	for range 2 {
		got := v.vet(t, dir, ".")
		expect(t, got, 1)
		contains(t, got.Stderr, "a.go:3:9: undefined: missing")
	}
}
