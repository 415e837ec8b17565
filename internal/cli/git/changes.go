package git

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
)

// Changes tells which lines are new since a revision.
type Changes struct {
	repo    *Repo
	commit  string
	existed map[string]string // the path at the revision, by the path now
}

// Since compares with a revision.
func (r *Repo) Since(revision string) (*Changes, error) {
	out, err := r.run("rev-parse", "--verify", "--quiet", "--end-of-options", revision+"^{commit}")
	if err != nil {
		return nil, fmt.Errorf("-new-from-rev: %q is no commit in this repository (a shallow clone may lack it)", revision)
	}
	c := &Changes{repo: r, commit: strings.TrimSpace(string(out)), existed: map[string]string{}}
	paths, err := r.list("ls-tree", "-r", "--name-only", "-z", c.commit)
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		c.existed[r.abs(path)] = path
	}
	renames, err := r.list("diff", "--name-status", "-z", "--find-renames", "--diff-filter=R", c.commit, "--")
	for rename := range slices.Chunk(renames, 3) {
		c.existed[r.abs(rename[2])] = rename[1]
	}
	return c, err
}

// Filter keeps the findings that touch a new or changed line.
func (c *Changes) Filter(findings []finding.Finding, overlay finding.Overlay) ([]finding.Finding, error) {
	changed := map[string]func(line int) bool{}
	var failure error
	isNew := func(span finding.Span) bool {
		if changed[span.File] == nil {
			var err error
			if changed[span.File], err = c.lines(span.File, overlay); err != nil {
				failure = err
				return false
			}
		}
		for line := span.Start.Line; line <= span.End.Line; line++ {
			if changed[span.File](line) {
				return true
			}
		}
		return false
	}
	return slices.DeleteFunc(findings, func(f finding.Finding) bool { return !isNew(f.Span) }), failure
}

func (c *Changes) lines(name string, overlay finding.Overlay) (func(int) bool, error) {
	path, ok := c.existed[name]
	if target, err := filepath.EvalSymlinks(name); err == nil && target != name {
		path, ok = c.existed[target]
	}
	if !ok {
		return func(int) bool { return true }, nil
	}
	old, err := c.repo.run("cat-file", "blob", c.commit+":"+path)
	if err != nil {
		return nil, err
	}
	now, err := overlay.Read(name)
	if err != nil {
		return nil, err
	}
	// git may have converted the line endings.
	before, after := strings.ReplaceAll(string(old), "\r\n", "\n"), strings.ReplaceAll(string(now), "\r\n", "\n")
	added := map[int]bool{}
	line, done := 1, 0
	for _, edit := range udiff.Lines(before, after) {
		line += strings.Count(before[done:edit.Start], "\n")
		for range strings.Lines(edit.New) {
			added[line] = true
			line++
		}
		done = edit.End
	}
	return func(line int) bool { return added[line] }, nil
}
