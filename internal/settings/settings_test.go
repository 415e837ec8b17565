package settings

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

func repository(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	testenv.Write(t, dir, map[string]string{".git/HEAD": ""})
	testenv.Write(t, dir, files)
	return dir
}

func expectChoice(t *testing.T, dir, name string, want Choice) {
	t.Helper()
	got, err := For(filepath.Join(dir, name))
	if len(got.Disabled) == 0 {
		got.Disabled = nil
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v and the error %v, want %+v", name, got, err, want)
	}
}

func TestTheFirstFormatOpensWhole(t *testing.T) {
	stored, err := os.ReadFile("testdata/first/precisionvet.toml")
	if err != nil {
		t.Fatal(err)
	}
	everywhere := []string{"jsonnumber/printed", "ctytype"}
	windows := "\ufeff" + strings.ReplaceAll(string(stored), "\n", "\r\n")
	for _, text := range []string{string(stored), windows} {
		dir := repository(t, map[string]string{FileName: text})
		for name, want := range map[string]Choice{
			"a.go":                 {Strict, everywhere, false},
			"legacy/deep/a.go":     {Strict, everywhere, true},
			"api/legacy/a.go":      {Strict, everywhere, false},
			"api/a_old.go":         {Strict, everywhere, true},
			"third_party/lib/a.go": {Strict, everywhere, true},
			"money/a.go":           {Audit, everywhere, false},
			"moneybox/a.go":        {Strict, everywhere, false},
			"tax/a.go":             {Audit, everywhere, false},
			"tax/deep/a.go":        {Strict, everywhere, false},
			"money/charts/a.go":    {Default, []string{"jsonnumber/printed", "ctytype", "floatprec/narrowed"}, false},
		} {
			expectChoice(t, dir, name, want)
		}
	}
}

func TestTheNearestFileWithinTheRepositoryCounts(t *testing.T) {
	dir := repository(t, map[string]string{
		FileName:          "level = 'audit'\ndisable = ['ctytype']",
		"own/" + FileName: "level = 'strict'",
		"submodule/.git":  "gitdir: elsewhere",
	})
	expectChoice(t, dir, "deep/down/a.go", Choice{Level: Audit, Disabled: []string{"ctytype"}})
	expectChoice(t, dir, "own/deep/a.go", Choice{Level: Strict})
	expectChoice(t, dir, "submodule/deep/a.go", Choice{})
}

func TestAFlagWins(t *testing.T) {
	saved := Flags
	defer func() { Flags = saved }()
	dir := repository(t, map[string]string{FileName: "disable = ['ctytype', 'intwidth']\n[[override]]\npaths = ['.']\nlevel = 'audit'"})
	expectChoice(t, dir, "a.go", Choice{Level: Audit, Disabled: []string{"ctytype", "intwidth"}})

	if err := SetLevel("default"); err != nil {
		t.Fatal(err)
	}
	Flags.Enabled, Flags.Disabled = []string{"ctytype"}, []string{"floatprec/parsed"}
	expectChoice(t, dir, "a.go", Choice{Level: Default, Disabled: []string{"intwidth", "floatprec/parsed"}})
}

func TestMistakesNameTheirLineAndTheRightWord(t *testing.T) {
	for text, want := range map[string]string{
		"\nlevell = 'strict'":                        `:2: "levell" is no key: did you mean "level"?`,
		"\ufeff\r\n\r\nexlude = []\r\n":              `:3: "exlude" is no key: did you mean "exclude"?`,
		"\n[[overrides]]\npaths = ['a']":             `:2: "overrides" is no key: did you mean "override"?`,
		"[[override]]\npath = ['a']":                 `:2: "path" is no key of an override: did you mean "paths"?`,
		"[[override]]\npaths = ['a']\nexclude = []":  `:3: "exclude" is no key of an override: move it`,
		"\nlevel = 'stirct'":                         `:2: "stirct" is no level: did you mean "strict"?`,
		"[[override]]\npaths = ['a']\nlevel = 'aud'": `:3: "aud" is no level: did you mean "audit"?`,
		"\nlevel = 1":                                `: "1" is no level`,
		"disable = [\n'ctytype',\n'intwith',\n]":     `:3: "intwith" is no pass or kind: did you mean "intwidth"?`,
		"disable = ['jsonnumber/print']":             `:1: "jsonnumber/print" is no pass or kind: did you mean "jsonnumber/printed"?`,
		"disable = ['printed']":                      `:1: "printed" is no pass or kind: did you mean "jsonnumber/printed"?`,
		"\ndisable = 'ctytype'":                      `:2: "disable" has the wrong type: write it like disable = ["ctytype"]`,
		"\nexclude = ['a/[']":                        `:2: "a/[" is no valid pattern`,
		"\nexclude = ['../a']":                       `:2: the pattern "../a" must lead down`,
		"\nexclude = ['/a']":                         `:2: the pattern "/a" must lead down`,
		"\nlevel = strict":                           `:2: `,
		"level = 'audit'\nlevel = 'strict'":          `:2: `,
		"[[override]]\nlevel = 'audit'":              `: override number 1 has no paths`,
	} {
		dir := repository(t, map[string]string{FileName: text})
		_, err := For(filepath.Join(dir, "deep", "a.go"))
		if err == nil || !strings.HasPrefix(err.Error(), filepath.Join(dir, FileName)+want) {
			t.Errorf("%q: got the error %v, want %s", text, err, want)
		}
	}
}
