package settings

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/precisionvet/precisionvet/internal/catalog"
)

// CheckName returns an error with the nearest right word, unless name is a "pass" or a "pass/kind".
func CheckName(name string) error {
	if catalog.Knows(name) {
		return nil
	}
	candidates := catalog.Names()
	for _, known := range candidates {
		// The user may have left out the pass.
		if strings.HasSuffix(known, "/"+name) {
			candidates = []string{known}
			break
		}
	}
	return unknown(name, "pass or kind", candidates)
}

// unknown describes a word that is none of the known ones.
func unknown(word, what string, known []string) error {
	nearest := known[0]
	for _, candidate := range known {
		if levenshtein.ComputeDistance(word, candidate) < levenshtein.ComputeDistance(word, nearest) {
			nearest = candidate
		}
	}
	return fmt.Errorf("%q is no %s: did you mean %q?", word, what, nearest)
}
