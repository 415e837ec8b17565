package git

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
	"github.com/precisionvet/precisionvet/internal/settings"
)

func isSettings(path string) bool { return filepath.Base(path) == settings.FileName }

// Staged returns the Go files and settings files that the next commit adds or
// changes, and the overlay that turns the working tree into that commit.
func (r *Repo) Staged() (files []string, overlay finding.Overlay, err error) {
	var staged, untracked []string
	var unstaged []difference
	var errs [3]error
	var group sync.WaitGroup
	group.Go(func() {
		staged, errs[0] = r.list("diff", "--cached", "--name-only", "-z", "--no-renames", "--diff-filter=d")
	})
	group.Go(func() { unstaged, errs[1] = r.differences("diff-files") })
	group.Go(func() { untracked, errs[2] = r.untracked("*.go") })
	group.Wait()
	if err := cmp.Or(errs[:]...); err != nil {
		return nil, nil, err
	}
	for _, path := range staged {
		if strings.HasSuffix(path, ".go") || isSettings(path) {
			files = append(files, r.abs(path))
		}
	}
	if len(files) == 0 {
		return nil, nil, nil
	}

	overlay = finding.Overlay{}
	for _, path := range untracked {
		overlay[r.abs(path)] = nil
	}
	var blobs []blob
	for _, d := range unstaged {
		switch {
		case !isBuildInput(d.path) && !isSettings(d.path):
		case d.status == "U":
			return nil, nil, fmt.Errorf("%s has a conflict, so nothing is staged for it: resolve that first", d.path)
		case d.status == "A":
			// "git add -N" has only announced it.
			overlay[r.abs(d.path)] = nil
		case isRegular(d.mode):
			blobs = append(blobs, d.blob)
		}
	}
	if slices.ContainsFunc(files, isMissing) {
		sparse, err := r.outsideSparseCheckout()
		if err != nil {
			return nil, nil, err
		}
		blobs = append(blobs, sparse...)
	}
	return files, overlay, r.readInto(overlay, blobs)
}

func isMissing(name string) bool {
	_, err := os.Lstat(name)
	return err != nil
}

// outsideSparseCheckout lists the sources that only the index has. A merge stages such files, and they import others.
func (r *Repo) outsideSparseCheckout() ([]blob, error) {
	entries, err := r.list("ls-files", "-t", "--stage", "-z")
	var blobs []blob
	for _, entry := range entries {
		// tag mode id stage, a tab, and the path
		header, path, _ := strings.Cut(entry, "\t")
		words := strings.Fields(header)
		skipsWorktree := words[0] == "S"
		if skipsWorktree && isRegular(words[1]) && (isBuildInput(path) || isSettings(path)) {
			blobs = append(blobs, blob{path: path, id: words[2]})
		}
	}
	return blobs, err
}
