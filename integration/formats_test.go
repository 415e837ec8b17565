package integration

import (
	"go/constant"
	"go/token"
	"go/types"
	"net/url"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"
	"github.com/xeipuuv/gojsonschema"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

// parseSARIF validates the bytes themselves. The library's Validate would check only what its types kept of them.
func parseSARIF(t *testing.T, text string) *sarif.Run {
	t.Helper()
	dir := testenv.Must(t, testenv.Root(), nil, "go", "list", "-f={{.Dir}}", "github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif")
	_, literal, _ := strings.Cut(read(t, strings.TrimSpace(dir), "schema.go"), "const schema = ")
	schema, err := types.Eval(token.NewFileSet(), nil, token.NoPos, literal)
	check(t, err)
	result, err := gojsonschema.Validate(gojsonschema.NewStringLoader(constant.StringVal(schema.Value)), gojsonschema.NewStringLoader(text))
	if check(t, err); !result.Valid() {
		t.Fatalf("%v\n%s", result.Errors(), text)
	}
	report, err := sarif.FromString(text)
	check(t, err)
	return report.Runs[0]
}

func TestSARIF(t *testing.T) {
	source := strings.Replace(lossy("m", "A"), "return ", "return /* é😀 */ ", 1)
	dir := repository(t, files{"sub/go.mod": goMod, "sub/a.go": source})
	got := precisionvet(t, filepath.Join(dir, "sub"), "-format=sarif")
	run := parseSARIF(t, got.Stdout)
	if got.Status != 3 || len(run.Results) != 1 {
		t.Fatalf("want one result, got %+v", got)
	}
	result := run.Results[0]
	place := result.Locations[0].PhysicalLocation
	if *run.Tool.Driver.Rules[result.RuleIndex].ID != "floatprec/receiver" || *result.RuleID != "floatprec/receiver" || *place.ArtifactLocation.URI != "sub/a.go" ||
		*place.Region.StartLine != 6 || *place.Region.StartColumn != 19 || len(result.RelatedLocations) == 0 {
		t.Errorf("wrong rule, place or related place:\n%s", got.Stdout)
	}

	// Apply the fix as a reader of the log would.
	lines := strings.SplitAfter(source, "\n")
	offset := func(line, column int) int {
		return len(strings.Join(lines[:line-1], "") + string(utf16.Decode(utf16.Encode([]rune(lines[line-1]))[:column-1])))
	}
	for _, r := range slices.Backward(result.Fixes[0].ArtifactChanges[0].Replacements) {
		at := r.DeletedRegion
		source = source[:offset(*at.StartLine, *at.StartColumn)] + *r.InsertedContent.Text + source[offset(*at.EndLine, *at.EndColumn):]
	}
	expect(t, precisionvet(t, filepath.Join(dir, "sub"), "-fix"), 0)
	if fixed := read(t, dir, "sub/a.go"); fixed != source {
		t.Errorf("the log's fix gives:\n%s\nand -fix:\n%s", source, fixed)
	}
	if run := parseSARIF(t, precisionvet(t, filepath.Join(dir, "sub"), "-format=sarif").Stdout); len(run.Results) != 0 {
		t.Error("the finding is still there")
	}
}

func TestSARIFFingerprints(t *testing.T) {
	const second = "\nfunc B(n *big.Int) string {\n\treturn big.NewFloat(0).SetInt(n).Text('f', 0)\n}\n"
	prints := func(source string) (all []string) {
		dir := repository(t, files{"go.mod": goMod, "a.go": source})
		for _, result := range parseSARIF(t, precisionvet(t, dir, "-format=sarif").Stdout).Results {
			if _, set := result.PartialFingerprints["primaryLocationLineHash"]; set {
				t.Error("GitHub's uploader computes this fingerprint, and warns of ours")
			}
			all = append(all, result.PartialFingerprints["precisionvetLineHash/v1"])
		}
		return all
	}
	source := lossy("m", "A") + second
	first, moved := prints(source), prints("// Moved.\n\n"+strings.ReplaceAll(source, "\t", "    "))
	if len(first) != 2 || first[0] == first[1] || !slices.Equal(first, moved) {
		t.Errorf("want two fingerprints that differ and stay, got %q and %q", first, moved)
	}
}

func TestSARIFNamesABrokenPackageAndCanStillBeUploaded(t *testing.T) {
	dir := tree(t, files{"go.mod": goMod, "a.go": "package m\n\nvar _ = missing\n", "p/a.go": lossy("p", "A")})
	got := precisionvet(t, dir, "-format=sarif")
	expect(t, got, 1)
	run := parseSARIF(t, got.Stdout)
	if !*run.Invocations[0].ExecutionSuccessful || len(run.Results) != 1 {
		t.Errorf("want a log that GitHub takes, with one result:\n%s", got.Stdout)
	}
	contains(t, *run.Invocations[0].ToolExecutionNotifications[0].Message.Text, "undefined: missing")
}

func TestPathsStartAtTheRootThatGitDistrusts(t *testing.T) {
	dir := filepath.Join(repository(t, files{"sub/go.mod": goMod, "sub/a.go": lossy("m", "A")}), "sub")
	env := []string{"GIT_TEST_ASSUME_DIFFERENT_OWNER=1"}
	if testenv.Run(t, dir, env, "git", "status").Status == 0 {
		t.Fatal("git still trusts the repository")
	}
	contains(t, testenv.Run(t, dir, env, testenv.Binary(t), "-format=github").Stdout, "::warning file=sub/a.go,")
}

func TestAwkwardNames(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows allows no such names")
	}
	for name, escaped := range map[string]string{
		`a"b'c.go`: `a"b'c.go`, "a%0Ab.go": "a%250Ab.go", "a::error::b.go": "a%3A%3Aerror%3A%3Ab.go", "a,line=1.go": "a%2Cline=1.go",
		"a\n::error::b\r.go": "a%0A%3A%3Aerror%3A%3Ab%0D.go", "größe 数#?.go": "größe 数#?.go",
	} {
		t.Run(url.PathEscape(name), func(t *testing.T) {
			t.Parallel()
			dir := repository(t, files{"go.mod": goMod, name: lossy("m", "A")})
			got := precisionvet(t, dir, "-format=github")
			if !strings.HasPrefix(got.Stdout, "::warning file="+escaped+",line=6,endLine=6,col=9,endColumn=") ||
				strings.Count(got.Stdout, "\n") != 1 || strings.Contains(got.Stdout, "\r") || strings.Contains(got.Stdout, "a%0Ab") || got.Status != 3 {
				t.Errorf("want one escaped annotation, got %+v", got)
			}
			run := parseSARIF(t, precisionvet(t, dir, "-format=sarif").Stdout)
			uri, err := url.Parse(*run.Results[0].Locations[0].PhysicalLocation.ArtifactLocation.URI)
			check(t, err)
			if path := strings.TrimPrefix(uri.Path, "./"); path != name {
				t.Errorf("the URI %s names %q", uri, path)
			}
		})
	}
}

func TestActionlint(t *testing.T) {
	actionlint := testenv.Need(t, "actionlint")
	// actionlint checks an action when a workflow uses it by path.
	dir := repository(t, files{
		"action.yml":                  read(t, testenv.Root(), "action.yml"),
		".github/workflows/ci.yml":    read(t, testenv.Root(), ".github/workflows/ci.yml"),
		".github/workflows/guide.yml": strings.Replace(snippet(t, "sarif-file:"), ours[len("github.com/"):]+"@main", "./", 1),
	})
	contains(t, read(t, dir, ".github/workflows/guide.yml"), "uses: ./\n")
	testenv.Must(t, dir, nil, actionlint)
}

// The action's script runs as a runner would run it.
func TestActionScript(t *testing.T) {
	testenv.Slow(t, "the action, which builds the command")
	_, script, _ := strings.Cut(read(t, testenv.Root(), "action.yml"), "run: |\n")
	dir, temp := repository(t, twoPackages), t.TempDir()
	run := func(args, sarifFile string) testenv.Outcome {
		env := []string{"GITHUB_ACTION_PATH=" + testenv.Root(), "RUNNER_TEMP=" + temp, "ARGS=" + args, "SARIF_FILE=" + sarifFile}
		return testenv.Run(t, dir, env, testenv.Need(t, "bash"), "--noprofile", "--norc", "-eo", "pipefail", "-c", script)
	}
	got := run("-tests\n./app ./lib", "out.sarif")
	expect(t, testenv.Outcome{Status: got.Status, Stderr: got.Stderr}, 3)
	contains(t, got.Stdout, "::warning file=app/app.go,line=9,", "::warning file=lib/lib.go,line=7,")
	if results := parseSARIF(t, read(t, dir, "out.sarif")).Results; len(results) != 2 {
		t.Errorf("want 2 results, got %d", len(results))
	}
	expect(t, run("-floatprec=false ./...", ""), 0)
	expect(t, run("./missing", "out.sarif"), 1)

	t.Log("every module by default, whatever one package does")
	testenv.Write(t, dir, files{"sub/go.mod": goMod, "sub/a.go": lossy("m", "A"), "bad/a.go": "package bad\n\nvar _ = missing\n"})
	got = run("", "out.sarif")
	expect(t, testenv.Outcome{Status: got.Status, Stderr: got.Stderr}, 1)
	contains(t, got.Stdout, "::warning file=app/app.go,", "::warning file=sub/a.go,", "::error file=bad/a.go,line=3,")
	if results := parseSARIF(t, read(t, dir, "out.sarif")).Results; len(results) != 3 {
		t.Errorf("want 3 results, got %d", len(results))
	}
}
