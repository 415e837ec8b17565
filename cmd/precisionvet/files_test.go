package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

// module writes the module m with these files, and returns its directory.
func module(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	testenv.Write(t, dir, map[string]string{"go.mod": goMod})
	testenv.Write(t, dir, files)
	return dir
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// reencoding is a file with a strict finding, whose fix needs review and adds a helper that its package shares.
func reencoding(pkg, function string) string {
	return "package " + pkg + `

import (
	"encoding/json"
)

func ` + function + `(in []byte) ([]byte, error) {
	var v map[string]any
	if err := json.Unmarshal(in, &v); err != nil {
		return nil, err
	}
	return json.Marshal(v)
}
`
}

// everyFix makes -fix or -diff take the fix of reencoding too.
func everyFix(mode string) []string { return []string{mode, "-level=strict", "-unsafe-fixes"} }

// Fixing a file in some form gives the plain file's fix in that form, by -fix and by git apply alike.
func TestFixKeepsTheFormOfAFile(t *testing.T) {
	t.Parallel()
	binary, source := testenv.Binary(t), reencoding("m", "Copy")
	plain := module(t, map[string]string{"a.go": source})
	testenv.Must(t, plain, nil, binary, everyFix("-fix")...)
	fixed := read(t, plain, "a.go")

	crlf := strings.NewReplacer("\n", "\r\n").Replace
	unformatted := strings.NewReplacer("var v map[string]any", "var   v  map[string]any ;", "func Copy(in", "func  Copy( in").Replace
	for name, form := range map[string]func(string) string{
		"CRLF":             crlf,
		"BOM":              func(text string) string { return "\ufeff" + text },
		"no final newline": func(text string) string { return strings.TrimSuffix(text, "\n") },
		"unformatted":      unformatted,
		"one CRLF": func(text string) string {
			return strings.Replace(text, "var v map[string]any\n", "var v map[string]any\r\n", 1)
		},
		"all at once":    func(text string) string { return "\ufeff" + crlf(unformatted(text)) },
		"line directive": strings.NewReplacer("func Copy", "//line other.y:100\nfunc Copy").Replace,
	} {
		t.Run(name, func(t *testing.T) {
			files := map[string]string{"a.go": form(source)}
			direct, patched := module(t, files), module(t, files)
			testenv.Must(t, direct, nil, binary, everyFix("-fix")...)
			testenv.Write(t, patched, map[string]string{"patch": testenv.Run(t, patched, nil, binary, everyFix("-diff")...).Stdout})
			testenv.Must(t, patched, nil, "git", "-c", "core.autocrlf=false", "apply", "--whitespace=nowarn", "patch")
			for how, dir := range map[string]string{"-fix": direct, "-diff": patched} {
				if got := read(t, dir, "a.go"); got != form(fixed) {
					t.Errorf("%s gives\n%q, want\n%q", how, got, form(fixed))
				}
			}
		})
	}
}

func TestFixKeepsModeAndLinks(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix modes and links")
	}
	t.Parallel()
	dir := module(t, map[string]string{"_real/a.go": lossy("p", "Parse"), "one/doc.go": "package p\n", "two/doc.go": "package p\n"})
	real := filepath.Join(dir, "_real", "a.go")
	must(t, os.Chmod(real, 0o751))
	for _, pkg := range []string{"one", "two"} {
		must(t, os.Symlink("../_real/a.go", filepath.Join(dir, pkg, "a.go")))
	}
	if patch := testenv.Run(t, dir, nil, testenv.Binary(t), "-diff").Stdout; strings.Count(patch, "+++ b/_real/a.go") != 1 {
		t.Errorf("the patch must change the real file once:\n%s", patch)
	}
	testenv.Must(t, dir, nil, testenv.Binary(t), "-fix")

	if !strings.Contains(read(t, real), "does not fit") {
		t.Error("the file behind the links is not fixed")
	}
	if _, err := os.Readlink(filepath.Join(dir, "one", "a.go")); err != nil {
		t.Error(err)
	}
	info, err := os.Stat(real)
	if must(t, err); info.Mode() != 0o751 {
		t.Errorf("the mode is %v", info.Mode())
	}
}
