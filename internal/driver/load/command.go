package load

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"go/types"
	"go/version"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// RepositoryVariables are those by which git tells a hook of its repository. When go fetches a module
// with them set, its git works on the user's repository. Like git itself when it enters another
// repository, this takes "git rev-parse --local-env-vars" less the two that carry configuration.
var RepositoryVariables = []string{
	"GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_COMMON_DIR", "GIT_CONFIG", "GIT_DIR", "GIT_GRAFT_FILE",
	"GIT_IMPLICIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_INTERNAL_SUPER_PREFIX", "GIT_NO_REPLACE_OBJECTS",
	"GIT_OBJECT_DIRECTORY", "GIT_PREFIX", "GIT_REPLACE_REF_BASE", "GIT_SHALLOW_FILE", "GIT_WORK_TREE",
}

// Go runs the go command.
type Go struct {
	Dir  string
	Tags string

	// AllowsNoMatch means that List takes a pattern without packages for no error.
	AllowsNoMatch bool

	// Unset and Set change this process's environment for it.
	Unset, Set []string
}

func (g Go) command(args ...string) *exec.Cmd {
	cmd := exec.Command("go", args...)
	cmd.Dir = g.Dir
	inherited := slices.DeleteFunc(cmd.Environ(), func(setting string) bool {
		name, _, _ := strings.Cut(setting, "=")
		return slices.Contains(g.Unset, name) || slices.Contains(RepositoryVariables, name)
	})
	cmd.Env = append(inherited, g.Set...)
	return cmd
}

// Output runs go and returns what it prints, and its warnings.
func (g Go) Output(args ...string) (stdout []byte, warnings string, err error) {
	cmd := g.command(args...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err = cmd.Output()
	warnings = strings.TrimSpace(stderr.String())
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return nil, "", errors.New("the go command is not on PATH, and is needed to find packages")
	case err != nil:
		return nil, "", errors.New(cmp.Or(warnings, "go "+args[0]+": "+err.Error()))
	}
	return stdout, warnings, nil
}

// An Env is the part of "go env" that the analysis depends on.
type Env struct {
	GOVERSION, GOOS, GOARCH, GOROOT, GOMODCACHE, GOMOD, GOWORK, GOFLAGS, GOENV string

	// Cgo is off by default where there is no C compiler, so the variables alone do not tell.
	Cgo string `json:"CGO_ENABLED"`
}

// IsInstalled reports whether a file or a folder is in the module cache or the Go installation.
func (env Env) IsInstalled(name string) bool {
	isIn := func(dir string) bool { return dir != "" && strings.HasPrefix(name, dir+string(filepath.Separator)) }
	return isIn(env.GOMODCACHE) || isIn(env.GOROOT)
}

// Environment asks go for its settings.
func (g Go) Environment() (Env, error) {
	var env Env
	out, _, err := g.Output("env", "-json", "GOVERSION", "GOOS", "GOARCH", "GOROOT", "GOMODCACHE", "GOMOD", "GOWORK", "GOFLAGS", "GOENV", "CGO_ENABLED")
	if err != nil {
		return env, err
	}
	if err := json.Unmarshal(out, &env); err != nil {
		return env, fmt.Errorf("go env: %w", err)
	}
	if types.SizesFor("gc", env.GOARCH) == nil {
		return env, fmt.Errorf("GOARCH=%s is no known architecture", env.GOARCH)
	}
	if strings.Contains(env.GOFLAGS, "-overlay=") {
		return env, errors.New("-overlay in GOFLAGS is not supported: use go vet -vettool, or take it out")
	}
	return env, TooOld(env.GOVERSION)
}

// Language returns "go1.26" for a release such as "go1.26.8 X:nodwarf5", and "" for a development version.
func Language(release string) string {
	release, _, _ = strings.Cut(release, " ")
	return version.Lang(release)
}

// A TooOldError says that this binary cannot read the code of a newer Go.
type TooOldError struct {
	Toolchain string // as GOTOOLCHAIN takes it
}

func (e *TooOldError) Error() string {
	return fmt.Sprintf("this binary was built with %s and cannot read code for %s; rebuild it by running its go install again with GOTOOLCHAIN=%[2]s",
		runtime.Version(), e.Toolchain)
}

// TooOld returns a TooOldError if this binary cannot read the code of a Go release.
func TooOld(release string) error {
	if built := Language(runtime.Version()); built == "" || version.Compare(Language(release), built) <= 0 {
		return nil
	}
	// Experiments and a vendor's suffix follow a space or a dash.
	if end := strings.IndexAny(release, " -"); end >= 0 {
		release = release[:end]
	}
	return &TooOldError{release}
}
