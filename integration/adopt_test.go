package integration

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

func TestNewFromRev(t *testing.T) {
	const added = "\nfunc Added(n *big.Int) string { return big.NewFloat(0).SetInt(n).Text('f', 0) }\n"
	dir := repository(t, files{
		"go.mod": goMod, "grown.go": lossy("m", "Grown"), "edited.go": sound("m", "Edited"),
		"moved.go": lossy("m", "Moved"), "crlf.go": lossy("m", "CRLF"), "sub/same.go": lossy("sub", "Same"),
	})
	git(t, dir, "tag", "base")
	expect(t, precisionvet(t, dir, "-new-from-rev", "base"), 0)

	git(t, dir, "mv", "moved.go", "new name.go")
	testenv.Write(t, dir, files{"edited.go": lossy("m", "Edited")})
	commit(t, dir)
	testenv.Write(t, dir, files{
		"grown.go": "// Shifted.\n" + lossy("m", "Grown") + added, "sub/untracked.go": lossy("sub", "New"),
		"crlf.go": strings.ReplaceAll(lossy("m", "CRLF"), "\n", "\r\n"),
	})
	expect(t, precisionvet(t, dir, "-new-from-rev", "base"), 3, "edited.go:6", "grown.go:10", "sub/untracked.go:6")
	expect(t, precisionvet(t, filepath.Join(dir, "sub"), "-new-from-rev", "base"), 3, "untracked.go:6")
	git(t, dir, "add", "grown.go")
	expect(t, precisionvet(t, dir, "-staged", "-new-from-rev", "HEAD"), 3, "grown.go:10")

	expect(t, precisionvet(t, dir, "-new-from-rev", "base", "-fix"), 0)
	expect(t, precisionvet(t, dir), 3, "crlf.go:6", "grown.go:7", "new name.go:6", "sub/same.go:6")

	got := precisionvet(t, dir, "-new-from-rev", "nowhere")
	expect(t, got, 1)
	contains(t, got.Stderr, `"nowhere" is no commit`)
}

func TestNewFromRevComparesFindings(t *testing.T) {
	const check = "\tif n < 0 {\n\t\treturn 0, strconv.ErrRange\n\t}\n"
	const port = `package p

import "strconv"

func Port(setting any) (uint, error) {
	n, ok := setting.(int)
	if !ok {
		return 0, strconv.ErrSyntax
	}
` + check + `	return uint(n), nil
}
`
	old := lossy("m", "Old")
	for name, test := range map[string]struct {
		edited files
		want   []string
	}{
		"a range check is deleted":    {files{"p/port.go": strings.Replace(port, check, "", 1)}, []string{"p/port.go:10"}},
		"an old line gains a comment": {edited: files{"old.go": strings.Replace(old, "0)\n", "0) // Whole.\n", 1)}},
		"a function moves":            {edited: files{"old.go": "package m\n", "moved.go": old}},
		"one goes and another comes":  {files{"old.go": sound("m", "Old"), "new.go": lossy("m", "New")}, []string{"new.go:6"}},
		"a module is added":           {files{"sub/go.mod": goMod, "sub/a.go": old}, []string{"sub/a.go:6"}},
		"the level is raised":         {edited: files{"precisionvet.toml": `level = "strict"`}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := repository(t, files{"go.mod": goMod, "old.go": old, "copy.go": strictOnly("m"), "p/port.go": port})
			testenv.Write(t, dir, test.edited)
			status := min(len(test.want), 1) * 3
			expect(t, precisionvet(t, dir, "-new-from-rev", "HEAD"), status, test.want...)
			commit(t, dir)
			expect(t, precisionvet(t, dir, "-new-from-rev", "HEAD~"), status, test.want...)
		})
	}
}

func TestNewFromRevThatDoesNotBuild(t *testing.T) {
	dir := repository(t, files{"go.mod": goMod, "old.go": lossy("m", "Old"), "next.go": "package m\n\nvar _ = missing\n"})
	testenv.Write(t, dir, files{"next.go": lossy("m", "Next")})
	got := precisionvet(t, dir, "-new-from-rev", "HEAD")
	expect(t, got, 3, "next.go:6")
	contains(t, got.Stderr, "only changed lines count as new")
}

func TestAddIgnores(t *testing.T) {
	dir := tree(t, twoPackages)
	testenv.Write(t, dir, files{"main.go": `package main

import (
	"fmt"
	"math/big"
)

func main() {
	n := big.NewInt(1<<53 + 1)
	fmt.Println(` + "`two\nlines`" + `, big.NewFloat(0).SetInt(n).Text('f', 0), big.NewFloat(1e24).Text('f', 0))
}
`})
	before := testenv.Must(t, dir, nil, "go", "run", ".")
	expect(t, precisionvet(t, dir, "-add-ignores"), 0)
	expect(t, precisionvet(t, dir), 0)
	for _, name := range []string{"main.go", "app/app.go", "lib/lib.go"} {
		if text := read(t, dir, name); strings.Count(text, "//precisionvet:ignore floatprec") != 1 {
			t.Errorf("want one directive in:\n%s", text)
		}
	}
	if after := testenv.Must(t, dir, nil, "go", "run", "."); after != before {
		t.Errorf("the program printed %q, and now prints %q", before, after)
	}
	testenv.Write(t, dir, files{"app/new.go": lossy("app", "New")})
	expect(t, precisionvet(t, dir), 3, "app/new.go:6")
}
