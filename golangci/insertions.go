package golangci

import (
	"go/token"
	"slices"

	"golang.org/x/tools/go/analysis"
)

// golangci-lint sorts all edits by place, and drops a repeated one only if nothing stands between the two.
// So fixes that each add the imports "fmt" and "math", or the same two helpers, would declare them twice.
// Nor can one fix leave them to another, whose finding may be filtered out.

// insertions holds what the fixes so far insert at each place: one list of texts for each fix.
type insertions map[token.Pos][][]string

// admit returns a fix with one edit for each place that it inserts at, and reports whether golangci-lint
// can apply it along with any of the earlier ones. If not, the finding is left for the next run to fix.
func (earlier insertions) admit(repair analysis.SuggestedFix) (analysis.SuggestedFix, bool) {
	joined := analysis.SuggestedFix{Message: repair.Message}
	texts, index := map[token.Pos][]string{}, map[token.Pos]int{}
	for _, edit := range repair.TextEdits {
		if edit.Pos == edit.End {
			texts[edit.Pos] = append(texts[edit.Pos], string(edit.NewText))
			if i, known := index[edit.Pos]; known {
				joined.TextEdits[i].NewText = slices.Concat(joined.TextEdits[i].NewText, edit.NewText)
				continue
			}
			index[edit.Pos] = len(joined.TextEdits)
		}
		joined.TextEdits = append(joined.TextEdits, edit)
	}
	for pos, added := range texts {
		if !mergeWell(append(slices.Clip(earlier[pos]), added)) {
			return joined, false
		}
	}
	for pos, added := range texts {
		earlier[pos] = append(earlier[pos], added)
	}
	return joined, true
}

// mergeWell reports whether the fixes at one place all insert the same, or share no text.
func mergeWell(fixes [][]string) bool {
	if len(slices.CompactFunc(slices.Clone(fixes), slices.Equal)) == 1 {
		return true
	}
	seen := map[string]bool{}
	for _, text := range slices.Concat(fixes...) {
		if seen[text] {
			return false
		}
		seen[text] = true
	}
	return true
}
