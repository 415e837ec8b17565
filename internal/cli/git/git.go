// Package git asks git what is staged and what has changed, and installs the hook.
package git

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
)

// A Repo is a working tree.
type Repo struct {
	Root string

	// LocalEnv names the variables by which git tells its hooks of this repository. They would mislead go.
	LocalEnv []string
}

// Open finds the working tree round the current directory.
func Open() (*Repo, error) {
	r := new(Repo)
	query := func() *exec.Cmd { return r.command("rev-parse", "--local-env-vars", "--show-toplevel") }
	first := query()
	// In a linked worktree a hook gets GIT_DIR alone, and git then takes any directory for the top.
	if os.Getenv("GIT_WORK_TREE") == "" {
		first.Env = slices.DeleteFunc(first.Environ(), func(setting string) bool { return strings.HasPrefix(setting, "GIT_DIR=") })
	}
	out, err := output(first)
	if err != nil && os.Getenv("GIT_DIR") != "" {
		out, err = output(query())
	}
	if err != nil {
		return nil, err
	}
	rest := strings.TrimSuffix(string(out), "\n")
	for strings.HasPrefix(rest, "GIT_") {
		var name string
		name, rest, _ = strings.Cut(rest, "\n")
		r.LocalEnv = append(r.LocalEnv, name)
	}
	r.Root = filepath.FromSlash(rest)
	return r, nil
}

func (r *Repo) run(args ...string) ([]byte, error) { return output(r.command(args...)) }

func (r *Repo) command(args ...string) *exec.Cmd {
	// Without optional locks, git does not refresh the index on the side.
	cmd := exec.Command("git", append([]string{"--no-optional-locks"}, args...)...)
	cmd.Dir = r.Root
	return cmd
}

func output(cmd *exec.Cmd) ([]byte, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, errors.New("git: " + cmp.Or(strings.TrimSpace(stderr.String()), err.Error()))
	}
	return out, nil
}

func (r *Repo) list(args ...string) ([]string, error) {
	out, err := r.run(args...)
	return strings.FieldsFunc(string(out), func(r rune) bool { return r == 0 }), err
}

func (r *Repo) abs(path string) string { return filepath.Join(r.Root, filepath.FromSlash(path)) }

// isSource reports whether a file can change what the analysis finds.
func isSource(path string) bool {
	return strings.HasSuffix(path, ".go") || slices.Contains([]string{"go.mod", "go.sum", "go.work"}, filepath.Base(path))
}

// Staged returns the Go files that the next commit adds or changes, and the overlay that turns the working tree into that commit.
func (r *Repo) Staged() (files []string, overlay finding.Overlay, err error) {
	var staged, differing, untracked []string
	var errs [3]error
	var group sync.WaitGroup
	group.Go(func() {
		staged, errs[0] = r.list("diff", "--cached", "--name-only", "-z", "--no-renames", "--diff-filter=d")
	})
	group.Go(func() { differing, errs[1] = r.list("diff-files", "--name-status", "-z", "--ignore-submodules") })
	// Ignored files stay, since builds rely on generated code that is never committed.
	group.Go(func() { untracked, errs[2] = r.list("ls-files", "--others", "--exclude-standard", "-z", "--", "*.go") })
	group.Wait()
	if err := cmp.Or(errs[:]...); err != nil {
		return nil, nil, err
	}

	for _, path := range staged {
		if strings.HasSuffix(path, ".go") {
			files = append(files, r.abs(path))
		}
	}
	overlay = finding.Overlay{}
	for _, path := range untracked {
		overlay[r.abs(path)] = nil
	}
	for entry := range slices.Chunk(differing, 2) {
		switch status, path := entry[0], entry[1]; {
		case !isSource(path) || len(files) == 0:
		case status == "A":
			// "git add -N" has only announced it.
			overlay[r.abs(path)] = nil
		default:
			text, err := r.run("cat-file", "blob", ":0:"+path)
			if err != nil {
				return nil, nil, err
			}
			overlay[r.abs(path)] = append([]byte{}, text...)
		}
	}
	return files, overlay, nil
}
