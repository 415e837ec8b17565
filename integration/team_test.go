package integration

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

const teamSettings = `level = "default"
disable = ["ctytype"]
exclude = ["legacy/**"]

[[override]]
paths = ["money/**"]
level = "strict"
`

var teamModules = []string{"api", "legacy", "money"}

// teamRepository has three modules, each with a default finding at a.go:6 and a strict one at b.go:7. They are staged.
func teamRepository(t *testing.T) string {
	dir := repository(t, nil)
	for _, module := range teamModules {
		testenv.Write(t, filepath.Join(dir, module), files{
			"go.mod": "module example.com/" + module + "\n\ngo 1.26\n", "a.go": lossy(module, "A"), "b.go": strictOnly(module),
		})
	}
	testenv.Write(t, dir, files{".gitignore": ".gopls\n", "precisionvet.toml": teamSettings})
	git(t, dir, "add", "-A")
	return dir
}

// within keeps the places in one module, and spells them from there.
func within(module string, places []string) []string {
	var inside []string
	for _, place := range places {
		if rest, ok := strings.CutPrefix(place, module+"/"); ok {
			inside = append(inside, rest)
		}
	}
	return inside
}

// Only the settings file changes between the rounds, so every cache would answer with the findings of the last.
func TestATeamsSettingsHoldInEveryDriver(t *testing.T) {
	server, dir := installGopls(t, testenv.Binary(t)), teamRepository(t)
	testenv.Must(t, dir, nil, testenv.Binary(t), "hook", "install")
	vet, e := vetTool{binary: testenv.Binary(t)}, startGopls(t, server, dir, nil)
	expectInEditor := func(e *editor, name string, line int, want bool) {
		t.Helper()
		// gopls publishes nothing for a file whose diagnostics and version are as they were.
		e.set(name, read(t, dir, name))
		if want {
			e.expectLines(name, line)
		} else {
			e.expectLines(name)
		}
	}

	for _, round := range []struct {
		settings string
		want     []string
	}{
		{teamSettings, []string{"api/a.go:6", "money/a.go:6", "money/b.go:7"}},
		{strings.NewReplacer("money/**", "legacy/**", "legacy/**", "api/**").Replace(teamSettings), []string{"legacy/a.go:6", "legacy/b.go:7", "money/a.go:6"}},
		{strings.Replace(teamSettings, "ctytype", "floatprec/receiver", 1), []string{"money/b.go:7"}},
	} {
		t.Log(round.settings)
		testenv.Write(t, dir, files{"precisionvet.toml": round.settings})
		git(t, dir, "add", "precisionvet.toml")
		expect(t, precisionvet(t, dir), 3, round.want...)
		expect(t, testenv.Run(t, dir, nil, "git", "commit", "-m", "Add the modules"), 1, round.want...)
		for _, module := range teamModules {
			want := within(module, round.want)
			expect(t, vet.vet(t, filepath.Join(dir, module), "./..."), min(len(want), 1), want...)
			expectInEditor(e, module+"/a.go", 6, slices.Contains(want, "a.go:6"))
			expectInEditor(e, module+"/b.go", 7, slices.Contains(want, "b.go:7"))
		}
	}

	t.Log("gopls looks again when the file is saved, and shows a mistake in it")
	testenv.Write(t, dir, files{"precisionvet.toml": "levell = 'strict'"})
	e.changedOnDisk("precisionvet.toml")
	contains(t, e.expectLines("money/b.go", 1)[0].Message, `precisionvet.toml:1: "levell" is no key`)

	t.Log("a new gopls, with the cache of the old")
	testenv.Write(t, dir, files{"precisionvet.toml": "level = 'strict'"})
	startGopls(t, server, dir, nil).expectLines("api/b.go", 7)

	t.Log("the fixes let the commit through")
	expect(t, precisionvet(t, dir, "-fix", "-unsafe-fixes"), 0)
	git(t, dir, "commit", "-am", "Add the modules")
}

func TestFoldersAreTakenInTheirOwnModules(t *testing.T) {
	t.Parallel()
	dir, files := t.TempDir(), map[string]string{}
	for _, name := range []string{"a", "b"} {
		files[name+"/go.mod"] = "module " + name + "\n\ngo 1.26\n"
		files[name+"/p.go"] = "package p\n\nfunc Cents(price float64) int64 { return int64(price * 100) }\n"
	}
	testenv.Write(t, dir, files)
	for pattern, want := range map[string]int{"./...": 2, "./a/...": 1, "./b": 1} {
		if got := testenv.Run(t, dir, nil, testenv.Binary(t), pattern); got.Status != 3 || strings.Count(got.Stdout, "\n") != want {
			t.Errorf("%s: got %+v, want %d findings", pattern, got, want)
		}
	}
}
