package git

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Quote spells words for the shell.
func Quote(words ...string) string {
	var quoted []string
	for _, word := range words {
		quoted = append(quoted, "'"+strings.ReplaceAll(word, "'", `'\''`)+"'")
	}
	return strings.Join(quoted, " ")
}

// InstallHook writes a pre-commit hook that runs a line of shell, for every worktree
// of this repository and for no other repository. It leaves any other hook alone.
func (r *Repo) InstallHook(line string, log io.Writer) error {
	out, err := r.run("config", "--show-scope", "-z", "--type=path", "--default=", "--get", "core.hooksPath")
	if err != nil {
		return err
	}
	scope, hooksPath, _ := strings.Cut(strings.TrimSuffix(string(out), "\x00"), "\x00")
	if hooksPath != "" && !filepath.IsAbs(hooksPath) {
		return r.installInEachWorktree(hooksPath, line, log)
	}
	if shared := scope == "global" || scope == "system"; shared {
		common, err := r.path("--git-common-dir")
		if err != nil {
			return err
		}
		return fmt.Errorf("git's %s core.hooksPath is %s, where a hook would run in every repository, so nothing is installed.\n"+
			"To give this repository hooks of its own instead of those, run this and install again:\n\tgit config core.hooksPath %s\n"+
			"To check every repository, add this line to the pre-commit hook there:\n\t%s || exit",
			scope, hooksPath, Quote(filepath.Join(common, "hooks")), line)
	}
	path, err := r.path("--git-path", "hooks/pre-commit")
	if err != nil {
		return err
	}
	return writeHook(path, line, log)
}

func (r *Repo) path(query ...string) (string, error) {
	out, err := r.run(append([]string{"rev-parse", "--path-format=absolute"}, query...)...)
	return filepath.FromSlash(strings.TrimSuffix(string(out), "\n")), err
}

// installInEachWorktree serves a relative hooksPath, which git takes from the top of the worktree at hand.
func (r *Repo) installInEachWorktree(hooksPath, line string, log io.Writer) error {
	out, err := r.run("worktree", "list", "--porcelain")
	if err != nil {
		return err
	}
	var failures []error
	for record := range strings.Lines(string(out)) {
		root, isWorktree := strings.CutPrefix(strings.TrimSuffix(record, "\n"), "worktree ")
		// The list also has a bare repository, and worktrees that were deleted.
		if isWorktree && !isMissing(filepath.Join(root, ".git")) && root != filepath.ToSlash(r.Root) {
			failures = append(failures, writeHook(filepath.Join(root, hooksPath, "pre-commit"), line, log))
		}
	}
	failures = append(failures, writeHook(filepath.Join(r.Root, hooksPath, "pre-commit"), line, log))
	_, _ = fmt.Fprintln(log, "core.hooksPath is relative, so each worktree has its own hook: install again after you add one")
	return errors.Join(failures...)
}

func writeHook(path, line string, log io.Writer) error {
	const header = "#!/bin/sh\n# Written by \"precisionvet hook install\". Delete this file to uninstall.\n"
	script := header + "exec " + line + "\n"
	switch old, _ := os.ReadFile(path); {
	case string(old) == script:
		_, err := fmt.Fprintln(log, "installed", path)
		return err
	case strings.HasPrefix(string(old), header):
		// The user may have edited it.
		return fmt.Errorf("%s runs precisionvet with another path or other flags; delete it and install again", path)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o755)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already and is left as it is; add this line to it:\n\t%s || exit", path, line)
	} else if err != nil {
		return err
	}
	_, err = file.WriteString(script)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	_, err = fmt.Fprintln(log, "installed", path)
	return err
}
