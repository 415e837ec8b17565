// Package integration tests the built command with the real go, git, gopls and pre-commit.
package integration

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

func TestMain(m *testing.M) {
	// A hook that runs these tests must not lend them its repository, nor the user a configuration.
	for _, setting := range os.Environ() {
		if name, _, _ := strings.Cut(setting, "="); strings.HasPrefix(name, "GIT_") {
			_ = os.Unsetenv(name)
		}
	}
	for name, value := range map[string]string{
		"GIT_CONFIG_GLOBAL": os.DevNull, "GIT_CONFIG_NOSYSTEM": "1", "GOWORK": "off",
		"GIT_AUTHOR_NAME": "Test", "GIT_AUTHOR_EMAIL": "test@example.com",
		"GIT_COMMITTER_NAME": "Test", "GIT_COMMITTER_EMAIL": "test@example.com",
	} {
		_ = os.Setenv(name, value)
	}
	os.Exit(testenv.Main(m))
}

const (
	ours  = "github.com/precisionvet/precisionvet"
	goMod = "module example.com/m\n\ngo 1.26\n"
)

type files = map[string]string

// lossy is a file with a finding on line 6, which has a safe fix.
func lossy(pkg, name string) string {
	return "package " + pkg + "\n\nimport \"math/big\"\n\nfunc " + name +
		"(n *big.Int) string {\n\treturn big.NewFloat(0).SetInt(n).Text('f', 0)\n}\n"
}

// strictOnly is a file with a finding on line 7 that the default level leaves out.
func strictOnly(pkg string) string {
	return "package " + pkg + `

import "encoding/json"

func Copy(in []byte) ([]byte, error) {
	var v map[string]any
	if err := json.Unmarshal(in, &v); err != nil {
		return nil, err
	}
	return json.Marshal(v)
}
`
}

// sound is lossy without the loss.
func sound(pkg, name string) string {
	return strings.Replace(lossy(pkg, name), "big.NewFloat(0)", "new(big.Float)", 1)
}

// twoPackages has a finding in app that shows only with the facts of lib, and one in lib.
var twoPackages = files{
	"go.mod": goMod,
	"lib/lib.go": `package lib

import "math/big"

func Zero() *big.Float { return big.NewFloat(0) }

func Big(n *big.Int) *big.Float { return big.NewFloat(0).SetInt(n) }
`,
	"app/app.go": `package app

import (
	"math/big"

	"example.com/m/lib"
)

func Total(n *big.Int) *big.Float { return lib.Zero().SetInt(n) }
`,
}

// tree writes files to a new directory, and returns its real path.
func tree(t testing.TB, content files) string {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	testenv.Write(t, dir, content)
	return dir
}

// repository is a tree whose files are committed.
func repository(t testing.TB, content files) string {
	t.Helper()
	dir := tree(t, content)
	git(t, dir, "init", "-q")
	commit(t, dir)
	return dir
}

func commit(t testing.TB, dir string) {
	t.Helper()
	git(t, dir, "add", "-A")
	git(t, dir, "commit", "-q", "--allow-empty", "--no-verify", "-m", "Add files")
}

func git(t testing.TB, dir string, args ...string) string {
	t.Helper()
	return testenv.Must(t, dir, nil, "git", args...)
}

func precisionvet(t testing.TB, dir string, args ...string) testenv.Outcome {
	t.Helper()
	return testenv.Run(t, dir, nil, testenv.Binary(t), args...)
}

func read(t testing.TB, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var findingLine = regexp.MustCompile(`(?m)^(?:\./)?(.+\.go:\d+):\d+: .* \([a-z]+/[a-z-]+\)$`)

// expect checks the exit status, and that the findings are at exactly these places, given as file:line.
func expect(t testing.TB, got testenv.Outcome, status int, places ...string) {
	t.Helper()
	var found []string
	for _, match := range findingLine.FindAllStringSubmatch(got.Stdout+got.Stderr, -1) {
		found = append(found, filepath.ToSlash(match[1]))
	}
	if slices.Sort(found); got.Status != status || !slices.Equal(found, places) {
		t.Fatalf("got status %d and %q, want %d and %q\n%s%s", got.Status, found, status, places, got.Stdout, got.Stderr)
	}
}

func contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Fatalf("%q is missing from:\n%s", part, text)
		}
	}
}

// snippet returns the code block of the guide that holds a text.
func snippet(t testing.TB, holding string) string {
	t.Helper()
	for i, block := range strings.Split(read(t, testenv.Root(), "docs", "integrations.md"), "```") {
		if _, code, _ := strings.Cut(block, "\n"); i%2 == 1 && strings.Contains(code, holding) {
			return code
		}
	}
	t.Fatalf("no snippet holds %q", holding)
	return ""
}
