package integration

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

func TestStaged(t *testing.T) {
	const callsOld = "package m\n\nvar _ = Old\n"
	for name, test := range map[string]struct {
		staged, unstaged files
		git              []string // run before the unstaged files are written
		remove           string   // from the working tree alone
		status           int
		want             []string
	}{
		"only in staged files": {staged: files{"a.go": lossy("m", "A")}, status: 3, want: []string{"a.go:6"}},
		"loss staged, repair not": {
			staged: files{"a.go": lossy("m", "A")}, unstaged: files{"a.go": "\n\n" + sound("m", "A")}, status: 3, want: []string{"a.go:6"},
		},
		"repair staged, loss not": {staged: files{"a.go": sound("m", "A")}, unstaged: files{"a.go": lossy("m", "A")}},
		"broken files unstaged": {
			staged: files{"a.go": sound("m", "A")}, unstaged: files{"old.go": "broken", "new.go": "broken", "go.mod": "broken"},
		},
		"dependency edited": {
			staged:   twoPackages,
			unstaged: files{"lib/lib.go": strings.Replace(twoPackages["lib/lib.go"], "big.NewFloat(0)", "new(big.Float)", 1)},
			status:   3, want: []string{"app/app.go:9", "lib/lib.go:7"},
		},
		"renamed":               {git: []string{"mv", "old.go", "new.go"}, status: 3, want: []string{"new.go:6"}},
		"deleted":               {git: []string{"rm", "-q", "old.go"}},
		"deleted but on disk":   {staged: files{"a.go": callsOld}, git: []string{"rm", "-q", "--cached", "old.go"}, status: 1},
		"deleted only on disk":  {staged: files{"a.go": callsOld}, remove: "old.go"},
		"directory gone":        {staged: files{"p/a.go": lossy("p", "A")}, remove: "p", status: 3, want: []string{"p/a.go:6"}},
		"spaces and accents":    {staged: files{"my café.go": lossy("m", "A")}, status: 3, want: []string{"my café.go:6"}},
		"no Go files":           {staged: files{"README.md": "text\n"}, unstaged: files{"old.go": "broken"}},
		"outside of any builds": {staged: files{"testdata/a.go": "broken", "gen.go": "//go:build ignore\n\n" + lossy("main", "A")}},
		"several modules": {
			staged: files{"a.go": lossy("m", "A"), "sub dir/go.mod": "module example.com/sub\n\ngo 1.26\n", "sub dir/b.go": lossy("sub", "B")},
			status: 3, want: []string{"a.go:6", "sub dir/b.go:6"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := repository(t, files{"go.mod": goMod, "old.go": lossy("m", "Old")})
			testenv.Write(t, dir, test.staged)
			git(t, dir, "add", "-A")
			if test.git != nil {
				git(t, dir, test.git...)
			}
			testenv.Write(t, dir, test.unstaged)
			if test.remove != "" {
				check(t, os.RemoveAll(filepath.Join(dir, test.remove)))
			}
			state := func() string {
				return git(t, dir, "--no-optional-locks", "status", "--porcelain") + git(t, dir, "diff-files", "-p") + read(t, dir, ".git/index")
			}
			before := state()
			expect(t, precisionvet(t, dir, "-staged"), test.status, test.want...)
			if state() != before {
				t.Error("the index or the working tree changed")
			}
		})
	}
}

func TestStagedFirstCommit(t *testing.T) {
	dir := tree(t, twoPackages)
	git(t, dir, "init", "-q")
	git(t, dir, "add", "-A")
	expect(t, precisionvet(t, filepath.Join(dir, "app"), "-staged"), 3, "../lib/lib.go:7", "app.go:9")
}

func TestStagedOutsideRepository(t *testing.T) {
	dir := tree(t, twoPackages)
	got := testenv.Run(t, dir, []string{"GIT_CEILING_DIRECTORIES=" + filepath.Dir(dir), "LC_ALL=C"}, testenv.Binary(t), "-staged")
	expect(t, got, 1)
	contains(t, got.Stderr, "not a git repository")
}
