package output

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
)

// These types are the schema of the x/tools drivers.
type (
	jsonDiagnostic struct {
		Category string        `json:"category,omitempty"`
		Posn     string        `json:"posn"`
		End      string        `json:"end"`
		Message  string        `json:"message"`
		Fixes    []jsonFix     `json:"suggested_fixes,omitempty"`
		Related  []jsonRelated `json:"related,omitempty"`
	}
	jsonFix struct {
		Message string     `json:"message"`
		Edits   []jsonEdit `json:"edits"`
	}
	jsonEdit struct {
		Filename string `json:"filename"`
		Start    int    `json:"start"`
		End      int    `json:"end"`
		New      string `json:"new"`
	}
	jsonRelated struct {
		Posn    string `json:"posn"`
		End     string `json:"end"`
		Message string `json:"message"`
	}
)

// A jsonOutcome is a list of diagnostics, or an error in its place.
type jsonOutcome struct {
	diagnostics []jsonDiagnostic
	failure     string
}

func (o *jsonOutcome) MarshalJSON() ([]byte, error) {
	if o.failure != "" {
		return json.Marshal(map[string]string{"error": o.failure})
	}
	return json.Marshal(o.diagnostics)
}

// JSON maps packages to passes to findings, with absolute paths, as go vet does.
func JSON(report *finding.Report) (string, error) {
	tree := map[string]map[string]*jsonOutcome{}
	outcome := func(pkg, pass string) *jsonOutcome {
		if tree[pkg] == nil {
			tree[pkg] = map[string]*jsonOutcome{}
		}
		if tree[pkg][pass] == nil {
			tree[pkg][pass] = new(jsonOutcome)
		}
		return tree[pkg][pass]
	}
	posn := func(file string, at finding.Point) string { return fmt.Sprintf("%s:%d:%d", file, at.Line, at.Column) }
	for _, f := range report.Findings {
		d := jsonDiagnostic{Category: f.Kind, Posn: posn(f.File, f.Start), End: posn(f.File, f.End), Message: f.Message}
		for _, repair := range f.Fixes {
			fix := jsonFix{Message: repair.Title}
			for _, edit := range repair.Edits {
				fix.Edits = append(fix.Edits, jsonEdit{edit.File, edit.Start, edit.End, edit.New})
			}
			d.Fixes = append(d.Fixes, fix)
		}
		for _, r := range f.Related {
			d.Related = append(d.Related, jsonRelated{posn(r.File, r.Start), posn(r.File, r.End), r.Message})
		}
		list := outcome(f.Package, f.Pass)
		list.diagnostics = append(list.diagnostics, d)
	}
	// A reader of the JSON alone must not take a package that failed for a clean one.
	for _, problem := range report.Problems {
		if failed := outcome(problem.Package, cmp.Or(problem.Pass, "precisionvet")); failed.failure == "" {
			failed.failure = problem.Error()
		}
	}
	for _, pkg := range report.Skipped {
		outcome(pkg, "precisionvet").failure = "not analyzed, because a package that it imports has errors"
	}
	data, err := json.MarshalIndent(tree, "", "\t")
	return string(data) + "\n", err
}
