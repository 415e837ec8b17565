package git

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
)

// A Revision is an earlier state of the working tree.
type Revision struct {
	// Overlay turns the code in the working tree into that of the revision. The settings files stay as they are now.
	Overlay finding.Overlay

	files    map[string]bool
	goDirs   map[string]bool
	oldNames map[string]string // by the name now
}

// Had reports whether a file was there.
func (r *Revision) Had(name string) bool { return r.files[name] }

// HadGoFiles reports whether a directory held any.
func (r *Revision) HadGoFiles(dir string) bool { return r.goDirs[dir] }

// OldName undoes the renaming of a file.
func (r *Revision) OldName(name string) string {
	if old, renamed := r.oldNames[name]; renamed {
		return old
	}
	return name
}

// Revision reads how a commit differs from the working tree.
func (r *Repo) Revision(name string) (*Revision, error) {
	out, err := r.run("rev-parse", "--verify", "--quiet", "--end-of-options", name+"^{commit}")
	if err != nil {
		return nil, fmt.Errorf("-new-from-rev: %q is no commit in this repository (a shallow clone may lack it)", name)
	}
	commit := strings.TrimSpace(string(out))
	revision := &Revision{files: map[string]bool{}, goDirs: map[string]bool{}, oldNames: map[string]string{}}
	if revision.Overlay, err = r.overlayOf(commit); err != nil {
		return nil, err
	}
	entries, err := r.list("ls-tree", "-r", "-z", commit)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		mode, path, _ := strings.Cut(entry, "\t")
		if strings.HasSuffix(path, ".go") {
			revision.addFile(r.abs(path), !isRegular(mode))
		}
	}
	renames, err := r.list("diff", "--name-status", "-z", "--find-renames", "--diff-filter=R", commit, "--")
	for rename := range slices.Chunk(renames, 3) {
		revision.oldNames[r.abs(rename[2])] = r.abs(rename[1])
	}
	return revision, err
}

func (r *Revision) addFile(name string, isLink bool) {
	r.files[name], r.goDirs[filepath.Dir(name)] = true, true
	if !isLink {
		return
	}
	target, _ := filepath.EvalSymlinks(name)
	if old, changed := r.Overlay[target]; changed {
		r.Overlay[name] = old
	}
}

func (r *Repo) overlayOf(commit string) (finding.Overlay, error) {
	untracked, err := r.untracked()
	if err != nil {
		return nil, err
	}
	overlay := finding.Overlay{}
	for _, path := range untracked {
		if isBuildInput(path) {
			overlay[r.abs(path)] = nil
		}
	}
	differences, err := r.differences("diff-index", commit, "--")
	if err != nil {
		return nil, err
	}
	var blobs []blob
	for _, d := range differences {
		switch {
		case !isBuildInput(d.path):
		case d.status == "A":
			overlay[r.abs(d.path)] = nil
		case isRegular(d.mode):
			blobs = append(blobs, d.blob)
		}
	}
	return overlay, r.readInto(overlay, blobs)
}
