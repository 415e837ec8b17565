package integration

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

// buildGolangci links the plugin in as "golangci-lint custom" does, less that command's clone from GitHub.
func buildGolangci(t *testing.T) string {
	testenv.Slow(t, "the build of golangci-lint")
	const golangci = "github.com/golangci/golangci-lint/v2"
	version, _, _ := strings.Cut(strings.TrimPrefix(snippet(t, "plugins:"), "version: "), "\n")
	dir := tree(t, files{
		"go.mod": "module custom\n\ngo 1.26.0\n\nrequire " + golangci + " " + version + "\n",
		"main.go": `package main

import (
	"fmt"
	"os"

	"` + golangci + `/pkg/commands"

	_ "` + ours + `/golangci"
)

func main() {
	if err := commands.Execute(commands.BuildInfo{Version: "custom"}); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(3)
	}
}
`,
	})
	testenv.Must(t, dir, nil, "go", "mod", "edit", "-require="+ours+"@v0.0.0", "-replace="+ours+"="+testenv.Root())
	binary := filepath.Join(dir, "custom-gcl.exe")
	testenv.Must(t, dir, nil, "go", "build", "-mod=mod", "-buildvcs=false", "-o", binary, ".")
	return binary
}

func TestGolangciLint(t *testing.T) {
	binary, config := buildGolangci(t), snippet(t, "type: module")
	dir := repository(t, files{"go.mod": goMod, "a.go": lossy("m", "A"), "b.go": strictOnly("m"), ".golangci.yml": config})
	env := []string{"GOLANGCI_LINT_CACHE=" + t.TempDir()}
	lint := func() testenv.Outcome {
		got := testenv.Run(t, dir, env, binary, "run", "--allow-parallel-runners", "--enable-only=precisionvet")
		got.Stdout = strings.ReplaceAll(got.Stdout, " (precisionvet)\n", "\n")
		return got
	}
	got := lint()
	if expect(t, got, 1, "a.go:6"); strings.Count(got.Stdout, "floatprec") != 1 {
		t.Errorf("want the pass named once:\n%s", got.Stdout)
	}

	testenv.Write(t, dir, files{"precisionvet.toml": `level = "strict"`})
	expect(t, lint(), 1, "a.go:6", "b.go:7")

	testenv.Write(t, dir, files{"precisionvet.toml": `level = "strikt"`})
	if got = lint(); got.Status == 0 || !strings.Contains(got.Stderr, "precisionvet.toml:1: ") {
		t.Errorf("with a mistake in the settings: %+v", got)
	}

	testenv.Write(t, dir, files{"precisionvet.toml": `level = "strict"`, ".golangci.yml": strings.Replace(config, "# level: strict", "level: default", 1)})
	expect(t, lint(), 1, "a.go:6")
}
