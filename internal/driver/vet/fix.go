package vet

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"

	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
	"github.com/precisionvet/precisionvet/internal/driver/apply"
	"github.com/precisionvet/precisionvet/internal/driver/finding"
	"github.com/precisionvet/precisionvet/internal/driver/output"
	"github.com/precisionvet/precisionvet/internal/settings"
)

// originals lists the files as the user wrote them. Cgo cannot run again on a fix, so that is checked without the types of C.
func (j *job) originals() []string {
	var names []string
	for _, name := range j.GoFiles {
		fset := token.NewFileSet()
		if file, err := parser.ParseFile(fset, name, nil, parser.PackageClauseOnly|parser.ParseComments); err == nil && syntax.IsCgoOutput(file) {
			if name = fset.Position(file.Package).Filename; filepath.Dir(name) != j.Dir {
				continue
			}
		}
		names = append(names, name)
	}
	return names
}

func (j *job) fix(report *finding.Report) error {
	writable := map[string]finding.Sum{}
	for _, name := range j.originals() {
		if text, err := os.ReadFile(name); err == nil && j.Module.Version == "" {
			writable[name] = sha256.Sum256(text)
		}
	}
	report.Sort()
	report.Writable = writable
	plan, err := apply.Planner{
		Read:   os.ReadFile,
		Choose: apply.Fixes(settings.Flags.UnsafeFixes),
		Check: func(changed finding.Overlay) (*finding.Report, error) {
			result, err := j.check(changed)
			if err != nil {
				return nil, err
			}
			result.Sort()
			result.Writable = writable
			return &result.Report, nil
		},
	}.Plan(report)
	if err != nil {
		return err
	}
	printer := &output.Printer{}
	fmt.Fprint(os.Stderr, printer.Refusals(plan.Refused), printer.Plain(plan.Remaining.Findings))
	// go does not replay the standard error of a cached run.
	j.uncacheable = j.uncacheable || len(plan.Remaining.Findings) > 0
	if j.Diff {
		return os.WriteFile(j.Stdout, []byte(plan.Diff(func(name string) string { return name })), 0o600)
	}
	if j.FixArchive == "" {
		return errors.New("go has asked for no fixes, so none are written: run go vet -fix")
	}

	// go writes the files, once every package has been read.
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, name := range plan.Files() {
		entry, err := writer.Create(name)
		if err != nil {
			return err
		}
		if _, err := entry.Write(plan.After[name]); err != nil {
			return err
		}
	}
	if err := writer.Close(); err != nil {
		return err
	}
	return os.WriteFile(j.FixArchive, archive.Bytes(), 0o600)
}
