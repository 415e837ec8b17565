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
		"only imports":          {staged: files{"tools.go": "//go:build tools\n\npackage m\n\nimport _ \"cmd/vet\"\n"}},
		"other builds": {
			staged: files{
				"a_plan9.go": lossy("m", "A"), "b.go": "//go:build extra && !cgo\n\n" + lossy("m", "B"),
				"p/c.go": "//go:build windows && extra\n\n" + lossy("p", "C"), "d_plan9.go": lossy("m", "D"),
			},
			status: 3, want: []string{"a_plan9.go:6", "b.go:8", "d_plan9.go:6", "p/c.go:8"},
		},
		"in no build at all": {staged: files{"a.go": "//go:build linux && windows\n\n" + lossy("m", "A")}, status: 1},
		"in no module": {
			staged: files{"p/a.go": lossy("p", "A")}, git: []string{"rm", "-q", "go.mod"}, status: 3, want: []string{"p/a.go:6"},
		},
		"excluded": {staged: files{"a.go": "broken", "precisionvet.toml": `exclude = ["a.go"]`}},
		"settings not staged": {
			staged:   files{"a.go": strictOnly("m"), "precisionvet.toml": `level = "strict"`},
			unstaged: files{"precisionvet.toml": ""}, status: 3, want: []string{"a.go:7"},
		},
		"broken settings alone": {staged: files{"precisionvet.toml": "levell = 1"}, status: 1},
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

func TestStagedMergeInASparseCheckout(t *testing.T) {
	dir := repository(t, files{"go.mod": goMod, "here/a.go": sound("here", "A"), "lib/lib.go": twoPackages["lib/lib.go"]})
	git(t, dir, "switch", "-qc", "other")
	testenv.Write(t, dir, files{"app/app.go": twoPackages["app/app.go"], "far/sub/go.mod": goMod, "far/sub/a.go": lossy("m", "A")})
	commit(t, dir)
	git(t, dir, "switch", "-q", "-")
	git(t, dir, "sparse-checkout", "set", "--cone", "here")
	git(t, dir, "merge", "--no-commit", "--no-ff", "other")
	expect(t, precisionvet(t, dir, "-staged"), 3, "app/app.go:9", "far/sub/a.go:6")
	if _, err := os.Stat(filepath.Join(dir, "far")); err == nil {
		t.Error("a folder outside the checkout is left behind")
	}
}

func TestStagedDuringAConflict(t *testing.T) {
	dir := repository(t, files{"go.mod": goMod})
	git(t, dir, "switch", "-qc", "other")
	testenv.Write(t, dir, files{"a.go": sound("m", "Theirs"), "b.go": sound("m", "B")})
	commit(t, dir)
	git(t, dir, "switch", "-q", "-")
	testenv.Write(t, dir, files{"a.go": sound("m", "Ours")})
	commit(t, dir)
	testenv.Run(t, dir, nil, "git", "merge", "other")
	got := precisionvet(t, dir, "-staged")
	expect(t, got, 1)
	contains(t, got.Stderr, "a.go has a conflict")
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
