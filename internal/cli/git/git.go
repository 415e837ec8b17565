// Package git asks git what is staged and what has changed, and installs the hook.
package git

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
	"github.com/precisionvet/precisionvet/internal/settings"
)

// A Repo is a working tree.
type Repo struct{ Root string }

// Open asks git for the working tree round the current directory.
func Open() (*Repo, error) {
	r := new(Repo)
	query := func() *exec.Cmd { return r.command("rev-parse", "--show-toplevel") }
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
	r.Root = filepath.FromSlash(strings.TrimSuffix(string(out), "\n"))
	return r, nil
}

// RootAbove returns the top of the working tree that holds dir, or "". It does
// not ask git, which refuses to answer in a container where another user owns the files.
func RootAbove(dir string) string {
	for !settings.IsRepositoryRoot(dir) {
		if dir == filepath.Dir(dir) {
			return ""
		}
		dir = filepath.Dir(dir)
	}
	return dir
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

// isBuildInput reports whether a file is Go code, or decides which code go builds.
func isBuildInput(path string) bool {
	moduleFiles := []string{"go.mod", "go.sum", "go.work", "go.work.sum", "modules.txt"}
	return strings.HasSuffix(path, ".go") || slices.Contains(moduleFiles, filepath.Base(path))
}

// untracked lists the files that git neither tracks nor ignores. Builds rely on ignored code that is generated.
func (r *Repo) untracked(patterns ...string) ([]string, error) {
	return r.list(append([]string{"ls-files", "--others", "--exclude-standard", "-z", "--"}, patterns...)...)
}

// A blob is a version of a file.
type blob struct{ path, id string }

// isRegular reports whether git's mode is that of a file, rather than of a link or a submodule.
func isRegular(mode string) bool { return strings.HasPrefix(mode, "100") }

// readInto lays some blobs over their files.
func (r *Repo) readInto(overlay finding.Overlay, blobs []blob) error {
	if len(blobs) == 0 {
		return nil
	}
	var ids strings.Builder
	for _, b := range blobs {
		ids.WriteString(b.id + "\n")
	}
	cmd := r.command("cat-file", "--batch=%(objectsize)")
	cmd.Stdin = strings.NewReader(ids.String())
	rest, err := output(cmd)
	if err != nil {
		return err
	}
	for _, b := range blobs {
		header, content, _ := bytes.Cut(rest, []byte("\n"))
		size, err := strconv.Atoi(string(header))
		if err != nil || size >= len(content) {
			return fmt.Errorf("git cannot read %s: %s", b.path, header)
		}
		overlay[r.abs(b.path)], rest = content[:size:size], content[size+1:]
	}
	return nil
}

// A difference is a file that a raw diff lists, with its older side.
type difference struct {
	blob
	mode, status string
}

// differences runs a git command that compares.
func (r *Repo) differences(command string, args ...string) ([]difference, error) {
	fields, err := r.list(append([]string{command, "--raw", "-z", "--no-abbrev", "--no-renames", "--ignore-submodules"}, args...)...)
	var all []difference
	for entry := range slices.Chunk(fields, 2) {
		// :oldmode newmode oldid newid status
		words := strings.Fields(strings.TrimPrefix(entry[0], ":"))
		all = append(all, difference{blob: blob{path: entry[1], id: words[2]}, mode: words[0], status: words[4]})
	}
	return all, err
}
