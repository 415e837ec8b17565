package integration

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/precisionvet/precisionvet/internal/cli/gopls"
	"github.com/precisionvet/precisionvet/internal/testenv"
)

// installGopls returns the path that the printed setting names.
func installGopls(t testing.TB, binary string, flags ...string) string {
	testenv.Slow(t, "the build of gopls")
	bin := tree(t, files{"gopls": "the user's own"})
	printed := testenv.Must(t, tree(t, nil), []string{"GOBIN=" + bin}, binary, append([]string{"gopls", "install"}, flags...)...)
	if read(t, bin, "gopls") != "the user's own" {
		t.Fatal("the user's gopls was overwritten")
	}
	_, rest, _ := strings.Cut(printed, `"go.alternateTools":`)
	var setting struct{ Gopls string }
	if check(t, json.NewDecoder(strings.NewReader(rest)).Decode(&setting)); filepath.Dir(setting.Gopls) != bin {
		t.Fatalf("want a binary in GOBIN, got:\n%s", printed)
	}
	return setting.Gopls
}

func TestGopls(t *testing.T) {
	const app, lib = "app/app.go", "lib/lib.go"
	dir := tree(t, twoPackages)
	e := startGopls(t, installGopls(t, testenv.Binary(t)), dir, nil)

	t.Log("a finding that depends on another package")
	d := e.expectFinding(app, 8)
	if d.Code != "receiver" || !strings.HasSuffix(d.CodeDescription.Href, "/docs/passes/floatprec.md#receiver") {
		t.Errorf("wrong code or link: %s", d.raw)
	}
	if len(d.RelatedInformation) == 0 || d.RelatedInformation[0].Location.URI != e.uri(app) {
		t.Errorf("want a related location: %s", d.raw)
	}

	t.Log("an unsaved edit, and the quick fix")
	e.set(app, "// Unsaved.\n\n"+twoPackages[app])
	actions := e.quickFixes(app, e.expectFinding(app, 10))
	if len(actions) < 2 {
		t.Fatalf("want the fix and the ignore action, got %+v", actions)
	}
	e.apply(app, actions[0])
	contains(t, e.texts[app], "// Unsaved.")
	e.expectClean(app)

	t.Log("the ignore action")
	e.set(app, "\n"+twoPackages[app])
	actions = e.quickFixes(app, e.expectFinding(app, 9))
	e.apply(app, actions[len(actions)-1])
	contains(t, e.texts[app], "\n//precisionvet:ignore floatprec", " this loss is intended\nfunc Total(")
	e.expectClean(app)

	t.Log("an unsaved edit in the other package")
	e.set(app, twoPackages[app])
	e.expectFinding(app, 8)
	e.set(lib, strings.Replace(twoPackages[lib], "big.NewFloat(0)", "new(big.Float)", 1))
	e.expectClean(app)
}

func TestGoplsWithALevel(t *testing.T) {
	dir := tree(t, files{"go.mod": goMod, "a.go": strictOnly("m"), "precisionvet.toml": `level = "default"`})
	startGopls(t, installGopls(t, testenv.Binary(t), "-level=strict"), dir, nil).expectLines("a.go", 7)
}

func TestGoplsRefusedVersions(t *testing.T) {
	testenv.Slow(t, "a test that lists the releases of gopls")
	env := append(toolchain(t, olderGo), "GOBIN="+t.TempDir())
	if len(env) == 1 {
		env = append(env, "GOTOOLCHAIN=local")
	}
	for version, why := range map[string]string{"v0.21.1": "from " + gopls.Oldest + " on", "newest": "name a release", "0.24.0": "requires go >= 1.27"} {
		got := testenv.Run(t, tree(t, nil), env, testenv.Binary(t), "gopls", "install", version)
		expect(t, got, 1)
		contains(t, got.Stderr, why, "these releases can be built: v0.23.", gopls.Oldest+"\n")
	}
}
