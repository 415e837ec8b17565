// Package finding holds the outcome of a run as plain data, which can be cached, printed and applied.
package finding

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
	"github.com/precisionvet/precisionvet/internal/settings"
)

// A Point is a place in a file. Line directives do not move it, and columns count bytes.
type Point struct{ Offset, Line, Column int }

// A Span is a stretch of a file.
type Span struct {
	File       string
	Start, End Point
}

// A Finding is one diagnostic.
type Finding struct {
	Span
	Package, Pass, Kind string
	Message, URL        string
	Level               settings.Level // the lowest that reports it
	Related             []Related      // the path from the source to the use
	Fixes               []Fix
}

// Rule names the finding's kind as "pass/kind".
func (f Finding) Rule() string { return f.Pass + "/" + f.Kind }

// A Candidate is a step that may lose a value, and what the analysis made of it.
type Candidate struct {
	Finding
	Status            report.Status
	Witness, Harmless string
	Everyday          bool
	Signals           []report.Signal
}

// Related is a place on the path of a value.
type Related struct {
	Span
	Message string
}

// A Fix is one way to repair a finding.
type Fix struct {
	Title string
	Edits []Edit
}

// An Edit replaces the bytes from Start to End.
type Edit struct {
	File       string
	Start, End int
	New        string
}

// CompareEdits orders edits by place, and an insertion before a replacement that starts there.
func CompareEdits(a, b Edit) int {
	return cmp.Or(cmp.Compare(a.File, b.File), a.Start-b.Start, a.End-b.End)
}

// NeedsReview reports whether the fix may change what worked before.
func (f Fix) NeedsReview() bool { return fix.NeedsReview(f.Title) }

// Choose returns the fix to apply, or nil: the safe one, or with unsafe the fullest.
func (f Finding) Choose(unsafe bool) *Fix {
	switch {
	case len(f.Fixes) == 0:
		return nil
	case unsafe:
		return &f.Fixes[len(f.Fixes)-1]
	case f.Fixes[0].NeedsReview():
		return nil
	}
	return &f.Fixes[0]
}

// A Refusal is a finding whose fix is left out.
type Refusal struct {
	Finding
	Why string
}

// A Problem is why some code was not analyzed.
type Problem struct {
	Package string
	Dir     string
	Pass    string // if a pass failed, rather than the code
	Message string

	// File and At are where the code is at fault, if that is known.
	File string
	At   Point

	UnusedImport bool
}

func (p Problem) Error() string {
	if p.File == "" {
		return p.Message
	}
	if p.At.Line == 0 {
		return p.File + ": " + p.Message
	}
	return fmt.Sprintf("%s:%d:%d: %s", p.File, p.At.Line, p.At.Column, p.Message)
}

// A Sum identifies the content of a file.
type Sum = [sha256.Size]byte

// A Report is the outcome of a run.
type Report struct {
	Findings []Finding
	Problems []Problem

	// Withheld are the findings that only the strict level would report.
	Withheld []Finding

	// Candidates are kept only with settings.Flags.Explain.
	Candidates []Candidate

	// Skipped lists the packages that were not analyzed because one that they import has a problem.
	Skipped []string

	// Writable holds the files that a fix may change, as they were read.
	Writable map[string]Sum `json:"-"`

	Packages int `json:"-"`
}

// Add merges other into r.
func (r *Report) Add(other *Report) {
	r.Findings = append(r.Findings, other.Findings...)
	r.Withheld = append(r.Withheld, other.Withheld...)
	r.Candidates = append(r.Candidates, other.Candidates...)
	r.Problems = append(r.Problems, other.Problems...)
	r.Skipped = append(r.Skipped, other.Skipped...)
	r.Packages += other.Packages
	if r.Writable == nil {
		r.Writable = map[string]Sum{}
	}
	maps.Copy(r.Writable, other.Writable)
}

// Sort orders the report by place, and drops what several variants of a package repeat.
func (r *Report) Sort() {
	r.Findings = sortedSet(r.Findings, compareFindings)
	r.Withheld = sortedSet(r.Withheld, compareFindings)
	r.Candidates = sortedSet(r.Candidates, func(a, b Candidate) int { return compareFindings(a.Finding, b.Finding) })
	r.Problems = sortedSet(r.Problems, compareProblems)
	r.Skipped = sortedSet(r.Skipped, cmp.Compare)
}

func sortedSet[T any](list []T, compare func(a, b T) int) []T {
	slices.SortStableFunc(list, compare)
	return slices.CompactFunc(list, func(a, b T) bool { return compare(a, b) == 0 })
}

func compareFindings(a, b Finding) int {
	return cmp.Or(cmp.Compare(a.File, b.File), a.Start.Offset-b.Start.Offset, cmp.Compare(a.Message, b.Message), cmp.Compare(a.Rule(), b.Rule()))
}

func compareProblems(a, b Problem) int {
	return cmp.Or(cmp.Compare(a.Dir, b.Dir), cmp.Compare(a.File, b.File), a.At.Offset-b.At.Offset, cmp.Compare(a.Message, b.Message))
}

// An Overlay gives files other content than the disk has. A nil content means that the file is absent.
type Overlay map[string][]byte

// Read returns the content of a file.
func (o Overlay) Read(name string) ([]byte, error) {
	content, ok := o[name]
	switch {
	case !ok:
		return os.ReadFile(name)
	case content == nil:
		return nil, &os.PathError{Op: "open", Path: name, Err: os.ErrNotExist}
	}
	return content, nil
}

// With returns o with other laid over it.
func (o Overlay) With(other Overlay) Overlay {
	both := Overlay{}
	maps.Copy(both, o)
	maps.Copy(both, other)
	return both
}
