package integration

import (
	"bytes"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"

	root "github.com/precisionvet/precisionvet"
	"github.com/precisionvet/precisionvet/internal/cli/gopls"
	"github.com/precisionvet/precisionvet/internal/testenv"
)

// clone is how the guide spells the user's clone.
const clone = "/path/to/precisionvet"

var release = module.Version{Path: ours, Version: "v0.1.0"}

func goEnv(t testing.TB, name string) string {
	return strings.TrimSpace(testenv.Must(t, "", nil, "go", "env", name))
}

func fileURL(name string) string {
	return (&url.URL{Scheme: "file", Path: path.Join("/", filepath.ToSlash(name))}).String()
}

// proxy returns a directory that serves the checkout as a release, and the path of its zip.
func proxy(t *testing.T) (dir, archive string) {
	var data bytes.Buffer
	check(t, zip.CreateFromDir(&data, release, testenv.Root()))
	stem := ours + "/@v/" + release.Version
	dir = tree(t, files{
		ours + "/@v/list": release.Version + "\n", stem + ".info": `{"Version":"` + release.Version + `"}`,
		stem + ".mod": read(t, testenv.Root(), "go.mod"), stem + ".zip": data.String(),
	})
	return dir, filepath.Join(dir, stem+".zip")
}

// published returns a git repository that has the checkout as a release.
func published(t *testing.T) string {
	_, archive := proxy(t)
	dir := tree(t, nil)
	check(t, zip.Unzip(dir, release, archive))
	// In a linked worktree .git is a file, which the zip has too. It would lead git to the real repository.
	check(t, os.RemoveAll(filepath.Join(dir, ".git")))
	git(t, dir, "init", "-q")
	commit(t, dir)
	git(t, dir, "tag", release.Version)
	return dir
}

// newUser keeps the made-up release out of the real module cache, which still serves the dependencies.
func newUser(t *testing.T, proxies ...string) (env []string, binary string) {
	bin := t.TempDir()
	proxies = append(proxies, fileURL(filepath.Join(goEnv(t, "GOMODCACHE"), "cache", "download")), goEnv(t, "GOPROXY"))
	return []string{
		"GOBIN=" + bin, "GOMODCACHE=" + t.TempDir(), "GOPROXY=" + strings.Join(proxies, ","),
		"GONOSUMDB=" + path.Dir(ours), "GOFLAGS=-modcacherw -trimpath",
	}, filepath.Join(bin, filepath.Base(testenv.Binary(t)))
}

func worksInstalled(t *testing.T, binary string) {
	dir := repository(t, twoPackages)
	contains(t, testenv.Must(t, dir, nil, binary, "-version"), release.Version)
	expect(t, testenv.Run(t, dir, nil, binary), 3, "app/app.go:9", "lib/lib.go:7")
	expect(t, vetTool{binary: binary}.vet(t, dir, "./..."), 1, "app/app.go:9", "lib/lib.go:7")
	testenv.Must(t, dir, nil, binary, "hook", "install")
	guarded(t, dir, nil)
}

func TestInstallFromZip(t *testing.T) {
	testenv.Slow(t, "go install")
	dir, _ := proxy(t)
	env, binary := newUser(t, fileURL(dir))
	testenv.Must(t, tree(t, nil), env, "go", "install", ours+"/cmd/precisionvet@latest")
	worksInstalled(t, binary)
	startGopls(t, installGopls(t, binary), tree(t, twoPackages), nil).expectFinding("app/app.go", 8)
}

func TestInstallFromAClone(t *testing.T) {
	testenv.Slow(t, "go install")
	bin := t.TempDir()
	testenv.Must(t, published(t), []string{"GOBIN=" + bin}, "sh", "-ec", snippet(t, "go install "))
	expect(t, testenv.Run(t, tree(t, twoPackages), nil, filepath.Join(bin, "precisionvet")), 3, "app/app.go:9", "lib/lib.go:7")
}

func TestInstallFromGit(t *testing.T) {
	testenv.Slow(t, "go install")
	env, binary := newUser(t)
	env = append(env, "GOPRIVATE="+path.Dir(ours), "GIT_ALLOW_PROTOCOL=file", "GIT_CONFIG_COUNT=1",
		"GIT_CONFIG_KEY_0=url."+fileURL(published(t))+".insteadOf", "GIT_CONFIG_VALUE_0=https://"+ours)
	testenv.Must(t, tree(t, nil), env, "go", "install", ours+"/cmd/precisionvet@"+release.Version)
	worksInstalled(t, binary)
}

func TestGoTool(t *testing.T) {
	testenv.Slow(t, "go get -tool")
	top := repository(t, files{"sub/go.mod": goMod, "sub/old.go": lossy("m", "Old")})
	dir := filepath.Join(top, "sub")
	script := strings.ReplaceAll(snippet(t, "go tool precisionvet"), clone, testenv.Root())
	expect(t, testenv.Run(t, dir, nil, "sh", "-ec", script), 3, "old.go:6")
	commit(t, top)
	binary := strings.TrimSpace(testenv.Must(t, dir, nil, "go", "tool", "-n", "precisionvet"))
	expect(t, vetTool{binary: binary}.vet(t, dir, "./..."), 1, "old.go:6")
	testenv.Must(t, dir, nil, "go", "tool", "precisionvet", "hook", "install")
	contains(t, read(t, top, ".git/hooks/pre-commit"), "'tool' '-n' 'precisionvet'")
	guarded(t, dir, nil)
}

func TestCrossBuild(t *testing.T) {
	testenv.Slow(t, "the builds for other systems")
	for _, target := range []string{"darwin/arm64", "windows/amd64"} {
		system, arch, _ := strings.Cut(target, "/")
		testenv.Must(t, testenv.Root(), []string{"GOOS=" + system, "GOARCH=" + arch},
			"go", "build", "-buildvcs=false", "-o", os.DevNull, "./cmd/precisionvet")
	}
}

// go install refuses a module with either directive.
func TestNoReplace(t *testing.T) {
	file, err := modfile.Parse("go.mod", []byte(read(t, testenv.Root(), "go.mod")), nil)
	if check(t, err); len(file.Replace)+len(file.Exclude) > 0 {
		t.Error("go.mod has a replace or an exclude directive")
	}
}

func TestSourceIsComplete(t *testing.T) {
	const format = `{{if and .Module .Module.Main}}{{range .GoFiles}}{{$.ImportPath}}/{{.}} {{end}}{{range .EmbedFiles}}{{$.ImportPath}}/{{.}} {{end}}{{end}}`
	names := strings.Fields(testenv.Must(t, testenv.Root(), nil, "go", "list", "-deps", "-f", format, "./cmd/precisionvet", "./internal/cli/gopls/bridge"))
	if len(names) == 0 {
		t.Fatal("go list names no files")
	}
	for _, name := range names {
		if _, err := fs.Stat(root.Source, strings.TrimPrefix(name, ours+"/")); err != nil {
			t.Errorf("gopls install or a rebuild would fail; add to source.go: %v", err)
		}
	}
}

func TestGoplsGetsEveryLibrary(t *testing.T) {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}`
	modules := strings.Fields(testenv.Must(t, testenv.Root(), nil, "go", "list", "-deps", "-f", format, "./internal/cli/gopls/bridge"))
	modules = slices.DeleteFunc(modules, func(path string) bool { return strings.HasPrefix(path, "golang.org/x/") })
	slices.Sort(modules)
	if modules = slices.Compact(modules); !slices.Equal(modules, gopls.Libraries) {
		t.Errorf("gopls.Libraries must be %q", modules)
	}
}
