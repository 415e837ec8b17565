package apply

import (
	"bytes"
	"go/format"
	"slices"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
)

// A merger collects the edits of fixes that do not get in each other's way.
type merger map[string][]finding.Edit

// add takes all of a fix's edits, or none if one overlaps another. An edit that is there already counts once.
func (m merger) add(edits []finding.Edit) bool {
	var added []finding.Edit
	for _, edit := range edits {
		list := m[edit.File]
		at, _ := slices.BinarySearchFunc(list, edit, finding.CompareEdits)
		for ; at < len(list) && finding.CompareEdits(list[at], edit) == 0 && list[at] != edit; at++ {
		}
		if at < len(list) && list[at] == edit {
			continue
		}
		if at > 0 && list[at-1].End > edit.Start || at < len(list) && edit.End > list[at].Start {
			for _, undone := range added {
				m[undone.File] = slices.DeleteFunc(m[undone.File], func(e finding.Edit) bool { return e == undone })
				if len(m[undone.File]) == 0 {
					delete(m, undone.File)
				}
			}
			return false
		}
		m[edit.File], added = slices.Insert(list, at, edit), append(added, edit)
	}
	return true
}

// apply makes the edits of one file.
func (m merger) apply(name string, text []byte) []byte {
	var out []byte
	done := 0
	for _, edit := range m[name] {
		out = append(append(out, text[done:edit.Start]...), edit.New...)
		done = edit.End
	}
	return append(out, text[done:]...)
}

// tidy formats an edited file if gofmt had nothing to say about it before, line endings and the like aside.
func tidy(before, after []byte) []byte {
	if formatted, err := formatLike(before, before); err != nil || !bytes.Equal(formatted, before) {
		return after
	}
	if formatted, err := formatLike(before, after); err == nil {
		return formatted
	}
	return after
}

// formatLike is gofmt, with the byte order mark, the line endings and the last line's end that model has.
func formatLike(model, text []byte) ([]byte, error) {
	const mark = "\ufeff"
	out, err := format.Source(text)
	if !bytes.HasSuffix(model, []byte("\n")) {
		out = bytes.TrimSuffix(out, []byte("\n"))
	}
	if bytes.Contains(model, []byte("\r\n")) {
		out = bytes.ReplaceAll(out, []byte("\n"), []byte("\r\n"))
	}
	if bytes.HasPrefix(model, []byte(mark)) {
		out = append([]byte(mark), out...)
	}
	return out, err
}
