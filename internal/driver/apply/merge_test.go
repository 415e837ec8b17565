package apply

import (
	"slices"
	"strings"
	"testing"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
)

// The merger agrees with a model that compares every pair of edits. Three bytes make an edit, and may end a fix.
func FuzzMerge(f *testing.F) {
	f.Add([]byte{0, 2, 1, 1, 2, 1, 2, 2, 1})
	f.Add([]byte{3, 0, 1, 3, 0, 3, 3, 0, 1, 3, 2, 5})
	f.Add([]byte{0, 1, 1, 9, 1, 0, 0, 3, 1, 9, 1, 3})
	f.Add([]byte{2, 3, 1, 3, 0, 1, 2, 0, 1, 5, 0, 1, 2, 3, 9})
	const text = "0123456789abcdef"
	f.Fuzz(func(t *testing.T, data []byte) {
		m := merger{}
		var taken, fix []finding.Edit
		for ; len(data) >= 3; data = data[3:] {
			start := int(data[0]) % (len(text) + 1)
			fix = append(fix, finding.Edit{
				File: []string{"a", "b"}[data[2]>>3&1], Start: start, End: min(start+int(data[1]%5), len(text)), New: strings.Repeat("X", int(data[2]>>1&3)),
			})
			if data[2]&1 == 0 {
				continue
			}
			all, fits := slices.Clone(taken), true
			for _, edit := range fix {
				if !slices.Contains(all, edit) {
					fits = fits && !slices.ContainsFunc(all, func(e finding.Edit) bool { return e.File == edit.File && e.Start < edit.End && edit.Start < e.End })
					all = append(all, edit)
				}
			}
			if m.add(fix) != fits {
				t.Fatalf("after %v, %v fits: %t", taken, fix, fits)
			}
			if fix = nil; fits {
				taken = all
			}
		}
		slices.SortStableFunc(taken, finding.CompareEdits)
		want := map[string]string{"a": text, "b": text}
		for _, edit := range slices.Backward(taken) {
			want[edit.File] = want[edit.File][:edit.Start] + edit.New + want[edit.File][edit.End:]
		}
		for name := range want {
			if got := string(m.apply(name, []byte(text))); got != want[name] {
				t.Errorf("%v gives %q, want %q", taken, got, want[name])
			}
		}
		for name, edits := range m {
			if len(edits) == 0 {
				t.Errorf("%s counts as edited by a fix that was not taken", name)
			}
		}
	})
}
