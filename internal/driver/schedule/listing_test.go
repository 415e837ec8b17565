package schedule

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
	"github.com/precisionvet/precisionvet/internal/driver/load"
	"github.com/precisionvet/precisionvet/internal/testenv"
)

type files = map[string]string

const (
	goMod     = "module m\n\ngo 1.24\n\nrequire m/dep v1.0.0\n\nreplace m/dep => ../dep\n"
	top       = "package top\n\nimport (\n\t_ \"m/dep\"\n\t_ \"m/deep/low\"\n)\n\nfunc F() {}\n"
	vendorTxt = "# m/dep v1.0.0 => ../dep\n## explicit; go 1.24\nm/dep\n# m/dep => ../dep\n"
)

var (
	listed = files{
		"m/go.mod":              goMod,
		"m/top/top.go":          top,
		"m/top/off.go":          "//go:build off\n\npackage top\n",
		"m/deep/low/low.go":     "package low\n",
		"m/deep/low/more.go":    "package low\n",
		"m/deep/low/long.go":    strings.Repeat("// long\n", 2000) + "package low\n\nvar V int\n",
		"m/nested/go.mod":       "module nested\n",
		"m/nested/nested.go":    "package nested\n",
		"m/empty/README":        "",
		"dep/go.mod":            "module m/dep\n\ngo 1.24\n",
		"dep/dep.go":            "package dep\n",
		"unused/go.mod":         "module unused\n\ngo 1.24\n",
		"settings-of-go/go.env": "",
	}
	workspace = files{"go.work": "go 1.24\n\nuse ./m\nuse ./unused\n"}
	vendored  = files{"m/vendor/modules.txt": vendorTxt, "m/vendor/m/dep/dep.go": "package dep\n"}
)

// A change comes between two runs.
var changes = []struct {
	name          string
	pattern       string // "./..." if empty
	before, write files
	remove        string
	overlay       files // "" deletes
	env           []string
	tags          string
	tests         bool
	keeps         bool // the listing stays as it is, and must come from the cache
}{
	{name: "nothing", keeps: true},
	{name: "nothing in a workspace", before: workspace, keeps: true},
	{name: "nothing with vendoring", before: vendored, keeps: true},
	{name: "a body", write: files{"m/top/top.go": top + "\nfunc G() {}\n"}, keeps: true},
	{name: "a body in an overlay", overlay: files{"m/top/top.go": top + "\nfunc G() {}\n"}, keeps: true},
	{name: "a file that go does not read", write: files{"m/top/notes.txt": "x"}, keeps: true},

	{name: "an added file", write: files{"m/top/new.go": "package top\n"}},
	{name: "an added test", write: files{"m/top/top_test.go": "package top\n"}},
	{name: "the build constraint of a C file", write: files{"m/top/c.c": "int x;\n"}, before: files{"m/top/c.c": "//go:build off\n\n"}},
	{name: "a deleted file", remove: "m/deep/low/more.go"},
	{name: "a deleted package", remove: "m/top"},
	{name: "an added package", write: files{"m/a/b/b.go": "package b\n"}},
	{name: "the first Go file of a folder", write: files{"m/empty/e.go": "package empty\n"}},
	{name: "a package called vendor", before: files{"m/top/vendor/README": ""}, write: files{"m/top/vendor/v.go": "package vendor\n"}},
	{name: "an added file in an import", pattern: "./top", write: files{"m/deep/low/new.go": "package low\n"}},
	{name: "an import", write: files{"m/top/top.go": strings.Replace(top, "\nfunc", "\nimport _ \"unsafe\"\n\nfunc", 1)}},
	{name: "an import far down", write: files{"m/deep/low/long.go": strings.Replace(listed["m/deep/low/long.go"], "var", "import _ \"unsafe\"\nvar", 1)}},
	{name: "a build constraint", write: files{"m/top/off.go": "//go:build !off\n\npackage top\n"}},

	{name: "go.mod", write: files{"m/go.mod": strings.Replace(goMod, "1.24", "1.25", 1)}},
	{name: "a new module round a package", write: files{"m/deep/go.mod": "module other\n"}},
	{name: "a new module round an import", pattern: "./top", write: files{"m/deep/go.mod": "module other\n"}},
	{name: "a module that joins its parent", remove: "m/nested/go.mod"},
	{name: "a second provider of an import", pattern: "./top", write: files{"m/dep/dep.go": "package dep\n"}},
	{name: "a file of a replacement", write: files{"dep/new.go": "package dep\n"}},
	{name: "go.mod of a replacement", write: files{"dep/go.mod": "module m/dep\n\ngo 1.23\n"}},

	{name: "an added go.work", write: files{"go.work": "go 1.24\n\nuse ./m\nuse ./dep\n"}},
	{name: "an edited go.work", before: workspace, write: files{"go.work": "go 1.24\n\nuse ./m\nuse ./dep\n"}},
	{name: "go.mod of a module that provides nothing", before: workspace, write: files{"unused/go.mod": "module unused\n\ngo 1.25\n"}},

	{name: "an added vendor folder", write: vendored},
	{name: "a vendor folder without its list", write: files{"m/vendor/README": ""}},
	{name: "a deleted vendor folder", before: vendored, remove: "m/vendor"},
	{name: "a vendored file", before: vendored, write: files{"m/vendor/m/dep/new.go": "package dep\n"}},
	{name: "modules.txt", before: vendored, write: files{"m/vendor/modules.txt": strings.Replace(vendorTxt, "1.24", "1.23", 1)}},

	{name: "GOOS", before: files{"m/top/top_plan9.go": "package top\n"}, env: []string{"GOOS=plan9", "GOARCH=amd64"}},
	{name: "GOFLAGS", env: []string{"GOFLAGS=-tags=off"}},
	{name: "GOEXPERIMENT", before: files{"m/top/x.go": "//go:build goexperiment.fieldtrack\n\npackage top\n"}, env: []string{"GOEXPERIMENT=fieldtrack"}},
	{name: "go env -w", before: files{"m/top/x.go": "//go:build goexperiment.fieldtrack\n\npackage top\n"}, write: files{"settings-of-go/go.env": "GOEXPERIMENT=fieldtrack\n"}},
	{name: "tags", tags: "off"},
	{name: "tests", before: files{"m/top/top_test.go": "package top\n"}, tests: true},

	{name: "an import in an overlay", overlay: files{"m/top/top.go": "package top\n"}},
	{name: "a file that an overlay adds", overlay: files{"m/new/new.go": "package new\n"}},
	{name: "a file that an overlay deletes", overlay: files{"m/deep/low/more.go": ""}},
	{name: "go.mod in an overlay", overlay: files{"m/go.mod": strings.Replace(goMod, "1.24", "1.25", 1)}},
}

func TestACachedListingIsWhatGoListSays(t *testing.T) {
	for _, change := range changes {
		t.Run(change.name, func(t *testing.T) {
			t.Parallel()
			root, patterns := t.TempDir(), []string{"./..."}
			if change.pattern != "" {
				patterns[0] = change.pattern
			}
			testenv.Write(t, root, listed)
			testenv.Write(t, root, change.before)
			age(t, root)
			d := Driver{Go: goIn(root), Cache: new(Cache)}
			first := loaded(&d, patterns, false, nil)
			if !isCached(t, &d, patterns, false, nil) {
				t.Fatalf("the first listing was not kept: %s", first)
			}

			testenv.Write(t, root, change.write)
			if change.remove != "" {
				if err := os.RemoveAll(filepath.Join(root, change.remove)); err != nil {
					t.Fatal(err)
				}
			}
			// No time gives the change away.
			age(t, root)
			overlay := finding.Overlay{}
			for name, text := range change.overlay {
				if overlay[filepath.Join(root, name)] = nil; text != "" {
					overlay[filepath.Join(root, name)] = []byte(text)
				}
			}
			d.Go.Set, d.Go.Tags = append(d.Go.Set, change.env...), change.tags

			if cached := isCached(t, &d, patterns, change.tests, overlay); cached != change.keeps {
				t.Errorf("from the cache: %t, want %t", cached, change.keeps)
			}
			want := spell(d.Go.List(patterns, change.tests, overlay))
			if got := loaded(&d, patterns, change.tests, overlay); got != want {
				t.Errorf("got %s\nwant %s", got, want)
			}
			if (first == want) != change.keeps {
				t.Errorf("the case is wrong about whether the listing changes: %s", want)
			}
		})
	}
}

func TestAListingOfFilesThatJustChangedIsNotKept(t *testing.T) {
	root, patterns := t.TempDir(), []string{"./..."}
	testenv.Write(t, root, listed)
	age(t, root)
	// As if it were saved while go list runs.
	if err := os.Chtimes(filepath.Join(root, "m/top/top.go"), time.Time{}, time.Now().Add(time.Hour)); err != nil {
		t.Fatal(err)
	}
	d := Driver{Go: goIn(root), Cache: new(Cache)}
	if loaded(&d, patterns, false, nil); isCached(t, &d, patterns, false, nil) {
		t.Error("it was kept")
	}
}

func goIn(root string) load.Go {
	return load.Go{
		Dir: filepath.Join(root, "m"), Unset: []string{"GOFLAGS", "GOWORK", "GOEXPERIMENT"},
		Set: []string{"GOPROXY=off", "GOENV=" + filepath.Join(root, "settings-of-go", "go.env")},
	}
}

// age gives all files and folders the same time, long ago.
func age(t *testing.T, root string) {
	t.Helper()
	if err := filepath.WalkDir(root, func(name string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		return os.Chtimes(name, time.Time{}, time.Unix(1e9, 0))
	}); err != nil {
		t.Fatal(err)
	}
}

func isCached(t *testing.T, d *Driver, patterns []string, tests bool, overlay finding.Overlay) bool {
	t.Helper()
	env, err := d.Go.Environment()
	if err != nil {
		t.Fatal(err)
	}
	return d.cachedListing(listingSlot(d.Go.Question(env, patterns, tests, overlay)), env, patterns) != nil
}

func loaded(d *Driver, patterns []string, tests bool, overlay finding.Overlay) string {
	graph, err := d.Load(patterns, tests, overlay)
	if err != nil {
		return spell(nil, err)
	}
	return spell(graph.Packages, nil)
}

func spell(packages []*load.Package, err error) string {
	text, _ := json.Marshal(packages)
	return fmt.Sprint(string(text), err)
}
