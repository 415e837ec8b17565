// Package gopls builds the real gopls with precisionvet's passes in it, since gopls cannot load any.
package gopls

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/precisionvet/precisionvet/internal/driver/load"
)

const (
	module = "golang.org/x/tools/gopls"
	ours   = "github.com/precisionvet/precisionvet"

	// Oldest is the first release that tells a pass its module, without which no facts cross packages.
	Oldest = "v0.22.0"
)

type installer struct {
	load.Go
	level     string
	toolchain string
	switches  bool // go may fetch a newer toolchain
}

// Install builds a release of gopls, or the newest that can be built if release is "".
// It writes to target, or beside the user's other Go programs, and returns where.
// A level other than "" wins over the settings files.
func Install(release, target, level string, log io.Writer) (string, error) {
	dir, err := os.MkdirTemp("", "precisionvet-gopls-")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	in := &installer{level: level, Go: load.Go{Dir: dir, Set: []string{"GOWORK=off", "GOFLAGS=-mod=mod"}, Unset: []string{"GOOS", "GOARCH"}}}
	out, _, err := in.Output("env", "-json", "GOVERSION", "GOTOOLCHAIN", "GOBIN", "GOPATH", "GOEXE")
	if err != nil {
		return "", err
	}
	var env map[string]string
	if err := json.Unmarshal(out, &env); err != nil {
		return "", err
	}
	in.toolchain, in.switches = env["GOVERSION"], strings.HasSuffix(env["GOTOOLCHAIN"], "auto")
	if target == "" {
		home, _, _ := strings.Cut(env["GOPATH"], string(filepath.ListSeparator))
		target = filepath.Join(cmp.Or(env["GOBIN"], filepath.Join(home, "bin")), "precisionvet-gopls"+env["GOEXE"])
	}
	if target, err = filepath.Abs(target); err != nil {
		return "", err
	}

	if release == "" || release == "latest" {
		releases, err := in.buildable(1)
		if err != nil {
			return "", err
		}
		release = releases[0]
	}
	release = "v" + strings.TrimPrefix(release, "v")
	_, _ = fmt.Fprintf(log, "building gopls %s with precisionvet's passes; the first time takes a minute or two\n", release)
	if err := in.build(release, target); err != nil {
		releases, listErr := in.buildable(-1)
		if releases = slices.DeleteFunc(releases, func(r string) bool { return r == release }); listErr == nil {
			err = fmt.Errorf("%w\nwith %s, these releases can be built: %s", err, in.toolchain, strings.Join(releases, " "))
		}
		return "", fmt.Errorf("cannot build gopls %s: %w", release, err)
	}
	return target, nil
}

type moduleInfo struct {
	Versions       []string
	GoVersion, Dir string
}

func (in *installer) query(args ...string) (moduleInfo, error) {
	var info moduleInfo
	out, _, err := in.Output(args...)
	if err != nil {
		return info, err
	}
	return info, json.Unmarshal(out, &info)
}

// buildable lists so many of the releases that this Go can build, the newest first, or all if most is negative.
func (in *installer) buildable(most int) ([]string, error) {
	all, err := in.query("list", "-m", "-json", "-versions", module)
	if err != nil {
		return nil, err
	}
	var releases []string
	for _, release := range slices.Backward(all.Versions) {
		if semver.Prerelease(release) != "" || semver.Compare(release, Oldest) < 0 || len(releases) == most {
			continue
		}
		info, err := in.query("list", "-m", "-json", module+"@"+release)
		// go leaves out the Go version of a module that is too new for it.
		if err == nil && (in.switches || info.GoVersion != "") {
			releases = append(releases, release)
		}
	}
	if len(releases) == 0 {
		return nil, fmt.Errorf("no release of gopls from %s on can be built with %s", Oldest, in.toolchain)
	}
	return releases, nil
}

func (in *installer) build(release, target string) error {
	if !semver.IsValid(release) || semver.Compare(release, Oldest) < 0 {
		return errors.New("name a release from " + Oldest + " on")
	}
	// With -json, go would not print why it fails.
	if _, _, err := in.Output("mod", "download", module+"@"+release); err != nil {
		return err
	}
	source, err := in.query("mod", "download", "-json", module+"@"+release)
	if err != nil {
		return err
	}
	tree := filepath.Join(in.Dir, "gopls")
	if err := os.CopyFS(tree, os.DirFS(source.Dir)); err != nil {
		return err
	}
	if err := cmp.Or(copyPasses(filepath.Join(in.Dir, "precisionvet")), graft(tree, in.level)); err != nil {
		return err
	}
	builder := in.Go
	builder.Dir = tree
	if _, _, err := builder.Output("mod", "edit", "-require="+ours+"@v0.0.0", "-replace="+ours+"=../precisionvet"); err != nil {
		return err
	}
	_, _, err = builder.Output("build", "-trimpath", "-buildvcs=false", "-ldflags=-X main.version="+release, "-o", target, ".")
	return err
}

// Settings tells how to point editors at a binary.
func Settings(binary string) string {
	quoted, _ := json.Marshal(binary)
	return fmt.Sprintf(`installed %s

VS Code, in settings.json:
	"go.alternateTools": {"gopls": %s}

Neovim 0.11 and later, in init.lua:
	vim.lsp.config("gopls", {cmd = {[==[%[1]s]==]}, filetypes = {"go"}, root_markers = {"go.work", "go.mod"}})
	vim.lsp.enable("gopls")
`, binary, quoted)
}
