package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"github.com/precisionvet/precisionvet/analyzers"
	"github.com/precisionvet/precisionvet/internal/testenv"
)

// layered is packages that each import the one before, and have five findings at the strict level, which their settings ask for.
// One is found only through that import, and three share a helper.
func layered(count int) map[string]string {
	files := map[string]string{"p0/read.go": "package p0\n\nimport \"strconv\"\n\nfunc Read(s string) (int, error) { return strconv.Atoi(s) }\n"}
	files["precisionvet.toml"] = `level = "strict"`
	for i := 1; i <= count; i++ {
		pkg := fmt.Sprint("p", i)
		files[pkg+"/parse.go"] = lossy(pkg, "Parse")
		for _, name := range []string{"A", "B", "C"} {
			files[pkg+"/copy"+name+".go"] = reencoding(pkg, "Copy"+name)
		}
		files[pkg+"/read.go"] = fmt.Sprintf(`package p%d

import below "m/p%d"

func Read(s string) (int, error) { return below.Read(s) }

func Port(s string) (uint16, error) {
	n, err := Read(s)
	if err != nil {
		return 0, err
	}
	return uint16(n), nil
}
`, i, i-1)
	}
	return files
}

var findingLine = regexp.MustCompile(`p\d+[/\\]\w+\.go:\d+:\d+: .* \(\w+/[\w-]+\)`)

func findingsIn(output string) []string {
	return slices.Sorted(slices.Values(findingLine.FindAllString(output, -1)))
}

func TestEveryDriverFindsTheSame(t *testing.T) {
	t.Parallel()
	files := layered(2)
	files["p0/more.go"] = `package p0

import "math/big"

func Total(n *big.Int) *big.Float { return big.NewFloat(0).SetInt(n) }

//precisionvet:ignore intwidth nothing is here
func Ignored(n *big.Int) *big.Float {
	return big.NewFloat(0).SetInt(n) //precisionvet:ignore floatprec for display
}

//precisionvet:nonsense
var _ = 0
`
	files["p0/p0_test.go"] = lossy("p0", "InTest")
	binary, dir := testenv.Binary(t), module(t, files)
	want := findingsIn(testenv.Run(t, dir, nil, binary).Stdout)
	if len(want) != 13 {
		t.Fatalf("want 13 findings:\n%s", strings.Join(want, "\n"))
	}

	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadAllSyntax | packages.NeedModule, Dir: dir}, "./...")
	must(t, err)
	graph, err := checker.Analyze(analyzers.All(), loaded, nil)
	must(t, err)
	var stock strings.Builder
	must(t, graph.PrintText(&stock, -1))

	vet := testenv.Run(t, dir, nil, "go", "vet", "-vettool="+binary, "./...")
	for name, output := range map[string]string{"the stock checker": stock.String(), "go vet": vet.Stdout + vet.Stderr} {
		if !slices.Equal(findingsIn(output), want) {
			t.Errorf("%s finds\n%s\nwant\n%s", name, output, strings.Join(want, "\n"))
		}
	}
}

func TestASinglePassCommandTakesTheLevel(t *testing.T) {
	t.Parallel()
	binary := filepath.Join(t.TempDir(), "jsonnumber.exe")
	testenv.Must(t, testenv.Root(), nil, "go", "build", "-buildvcs=false", "-o", binary, "./analyzers/jsonnumber/cmd/jsonnumber")
	for _, test := range []struct {
		settings, args string
		status         int
	}{{"", ".", 0}, {"", "-level=strict .", 3}, {`level = "strict"`, ".", 3}, {`level = "strict"`, "-level=default .", 0}} {
		dir := module(t, map[string]string{"a.go": reencoding("m", "Copy"), "precisionvet.toml": test.settings})
		if got := testenv.Run(t, dir, nil, binary, strings.Fields(test.args)...); got.Status != test.status {
			t.Errorf("%+v: got %+v", test, got)
		}
	}
}

func TestNoRaces(t *testing.T) {
	testenv.Slow(t, "a build with the race detector")
	binary := filepath.Join(t.TempDir(), "race.exe")
	testenv.Must(t, testenv.Root(), nil, "go", "build", "-race", "-buildvcs=false", "-o", binary, "./cmd/precisionvet")

	// Beside the layers stand packages that can be checked at once, and share dependencies and test variants.
	files := layered(4)
	for i, path := range strings.Fields("net/http net/rpc go/types text/template database/sql log/slog crypto/tls expvar") {
		pkg := fmt.Sprint("side", i)
		files[pkg+"/a.go"] = lossy(pkg, "Parse")
		files[pkg+"/b.go"] = fmt.Sprintf("package %s\n\nimport _ %q\nimport _ \"m/p2\"\n", pkg, path)
		files[pkg+"/a_test.go"] = lossy(pkg, "InTest")
		files["p1/"+pkg+"_test.go"] = fmt.Sprintf("package p1_test\n\nimport _ \"m/%s\"\n", pkg)
	}
	dir, env := module(t, files), []string{"GOMAXPROCS=8", "PRECISIONVET_CACHE=" + t.TempDir()}
	for _, step := range []struct {
		args   string
		status int
	}{{"./p2", 3}, {"./...", 3}, {"-tests", 3}, {"-tests -fix -unsafe-fixes", 0}, {"./...", 0}} {
		if got := testenv.Run(t, dir, env, binary, strings.Fields(step.args)...); got.Status != step.status || strings.Contains(got.Stderr, "DATA RACE") {
			t.Fatalf("%s: exit status %d\n%s", step.args, got.Status, got.Stderr)
		}
	}
}
