package analyzers_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

var update = flag.Bool("update", false, "write the golden files")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// TestFixes shows by running the fixtures that each loss is real, and that its fix ends it.
func TestFixes(t *testing.T) {
	t.Parallel()
	binary, fixed := testenv.Binary(t), t.TempDir()
	// Strict may well report what is under safe, which is there to pin the default level.
	patterns := slices.DeleteFunc(fixturePatterns(t), func(pattern string) bool { return pattern == "./safe/..." })
	patterns = slices.Insert(patterns, 0, "-level=strict")
	if err := os.CopyFS(fixed, os.DirFS(fixtures)); err != nil {
		t.Fatal(err)
	}
	outcome := testenv.Run(t, fixed, nil, binary, append([]string{"-fix", "-unsafe-fixes"}, patterns...)...)
	if outcome.Status != 0 {
		t.Fatalf("-fix: %+v", outcome)
	}
	changed := map[string]string{}
	t.Run("golden", func(t *testing.T) {
		for _, name := range goFiles(t) {
			original, repaired := filepath.Join(fixtures, name), filepath.Join(fixed, name)
			before, after := string(must(os.ReadFile(original))), string(must(os.ReadFile(repaired)))
			if before != after {
				changed[original] = repaired
			}
			compareGolden(t, original+".golden", before, after)
		}
	})
	t.Run("silent", func(t *testing.T) {
		if again := testenv.Run(t, fixed, nil, binary, patterns...); again != (testenv.Outcome{}) {
			t.Errorf("a second run: %+v", again)
		}
	})
	t.Run("before", func(t *testing.T) { runCases(t, fixtures, map[string]string{}, "TestLossless") })
	t.Run("after", func(t *testing.T) { runCases(t, fixed, changed, "") })
}

func TestFixesInLargeLibraries(t *testing.T) {
	testenv.Slow(t, "building Arrow")
	t.Parallel()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join(testenv.Root(), "testdata", "large"))); err != nil {
		t.Fatal(err)
	}
	before := testenv.Run(t, dir, nil, "go", "test", "./columns")
	if failed := regexp.MustCompile(`--- FAIL: (\w+)`).FindAllStringSubmatch(before.Stdout, -1); len(failed) != 1 || failed[0][1] != "TestLossless" {
		t.Errorf("only TestLossless should fail before the fix: %+v", before)
	}
	testenv.Must(t, dir, nil, testenv.Binary(t), "-level=strict", "-fix", "-unsafe-fixes", "./columns")
	testenv.Must(t, dir, nil, "go", "test", "./columns")
}

func goFiles(t *testing.T) (names []string) {
	t.Helper()
	if err := fs.WalkDir(os.DirFS(fixtures), ".", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".go" {
			names = append(names, name)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return names
}

// compareGolden takes a missing golden file to mean that the fixes change nothing.
func compareGolden(t *testing.T, golden, before, after string) {
	t.Helper()
	want, err := os.ReadFile(golden)
	if errors.Is(err, fs.ErrNotExist) {
		want, err = []byte(before), nil
	}
	switch {
	case err != nil || string(want) == after:
	case !*update:
		t.Errorf("the fix has changed (-update accepts it):\n%s", udiff.Unified(golden, "fixed", string(want), after))
	case before == after:
		err = os.Remove(golden)
	default:
		err = os.WriteFile(golden, []byte(after), 0o644)
	}
	if err != nil {
		t.Error(err)
	}
}

var testFunc = regexp.MustCompile(`(?m)^func (Test\w+)\(`)

const allCases = `package all

import (
	"testing"
%s)

func run(t *testing.T, dir, name string, test func(*testing.T)) {
	t.Run(name, func(t *testing.T) {
		t.Chdir(dir)
		defer func() {
			if cause := recover(); cause != nil {
				t.Error("panic:", cause)
			}
		}()
		test(t)
	})
}

func Test(t *testing.T) {
%s}
`

// runCases runs the fixtures' tests in module, whose files differ from the fixtures' as overlay says.
// Those named failing must fail, and the others pass.
//
// Linking a test binary for each fixture would take minutes, so an overlay makes
// their tests ordinary code, which one binary calls.
func runCases(t *testing.T, module string, overlay map[string]string, failing string) {
	t.Helper()
	var imports, calls strings.Builder
	want := map[string]string{}
	for i, name := range goFiles(t) {
		if !strings.HasSuffix(name, "_test.go") {
			continue
		}
		file := filepath.Join(fixtures, name)
		overlay[strings.TrimSuffix(file, "_test.go")+"_exposed.go"] = file
		fmt.Fprintf(&imports, "p%d %q\n", i, "fixtures/"+path.Dir(name))
		for _, match := range testFunc.FindAllStringSubmatch(string(must(os.ReadFile(file))), -1) {
			test := path.Dir(name) + "/" + match[1]
			fmt.Fprintf(&calls, "run(t, %q, %q, p%d.%s)\n", filepath.Join(module, path.Dir(name)), test, i, match[1])
			if want["Test/"+test] = "pass"; match[1] == failing {
				want["Test/"+test] = "fail"
			}
		}
	}
	dir := t.TempDir()
	overlay[filepath.Join(fixtures, "all_test.go")] = filepath.Join(dir, "all_test.go")
	testenv.Write(t, dir, map[string]string{
		"all_test.go":  fmt.Sprintf(allCases, &imports, &calls),
		"overlay.json": string(must(json.Marshal(map[string]map[string]string{"Replace": overlay}))),
	})
	outcome := testenv.Run(t, fixtures, nil, "go", "test", "-json", "-vet=off", "-overlay", filepath.Join(dir, "overlay.json"), ".")

	got, printed := map[string]string{}, map[string]string{}
	for line := range strings.Lines(outcome.Stdout) {
		var event struct{ Action, Test, Output string }
		if err := json.Unmarshal([]byte(line), &event); err != nil {
			t.Fatal(err)
		}
		got[event.Test] = event.Action
		printed[event.Test] += event.Output
	}
	if len(want) == 0 || got["Test"] == "" {
		t.Fatalf("no test ran:\n%s%s", printed[""], outcome.Stderr)
	}
	for test, action := range want {
		if got[test] != action {
			t.Errorf("%s: got %q, want %q\n%s", test, got[test], action, printed[test])
		}
	}
}
