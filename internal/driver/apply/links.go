package apply

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
)

// links maps each further name of a file, which symbolic links give it, to its first.
// A plan knows the file by that one, and checks a change under all.
type links map[string]string

func findLinks(files map[string]finding.Sum) links {
	found, firsts := links{}, map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		target, err := filepath.EvalSymlinks(name)
		if first, seen := firsts[target]; seen {
			found[name] = first
		} else if err == nil {
			firsts[target] = name
		}
	}
	return found
}

func (l links) first(name string) string { return cmp.Or(l[name], name) }

// spread adds the further names of its files to an overlay.
func (l links) spread(overlay finding.Overlay) finding.Overlay {
	for name, first := range l {
		if text, ok := overlay[first]; ok {
			overlay[name] = text
		}
	}
	return overlay
}
