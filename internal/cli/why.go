package cli

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
	"github.com/precisionvet/precisionvet/internal/driver/output"
	"github.com/precisionvet/precisionvet/internal/settings"
)

// placeArgument also takes the column and the colon that come with a place copied from a finding.
var placeArgument = regexp.MustCompile(`^(.+\.go):(\d{1,9})(:\d+)?:?$`)

// why prints what became of the candidates on one line, or of all in some files or packages.
func why(o *options) (int, error) {
	line, err := takeLine(o)
	if err != nil {
		return failed, err
	}
	settings.Flags.Explain = true
	s, err := newSession(o, false)
	if err != nil {
		return failed, err
	}
	defer s.driver.Cache.Trim()
	if err := s.checkLineExists(line); err != nil {
		return failed, err
	}
	report, err := s.analyze(nil)
	if err != nil {
		return failed, err
	}
	candidates := slices.DeleteFunc(report.Candidates, func(c finding.Candidate) bool { return !s.isAskedAbout(c, line) })
	text := s.printer.Why(candidates)
	switch {
	case o.format == "json":
		if text, err = output.WhyJSON(candidates); err != nil {
			return failed, err
		}
	case len(candidates) == 0 && len(report.Problems) == 0:
		text = "no candidates: no pass knows of a step here that can change a value\n"
	}
	if _, err := os.Stdout.WriteString(text); err != nil {
		return failed, err
	}
	s.printOmissions(report)
	if len(report.Problems) > 0 {
		return failed, nil
	}
	return clean, nil
}

// takeLine checks the options of why, and turns FILE:LINE into FILE. It returns 0 if no line is named.
func takeLine(o *options) (int, error) {
	changesScope := o.staged || o.since != ""
	changesOutput := o.fix || o.diff || o.addIgnores || o.statistics || o.format == "sarif" || o.format == "github"
	if len(o.args) == 0 || changesScope || changesOutput {
		return 0, errors.New("usage: precisionvet why [-json] [-level L] [-tests] FILE:LINE, or files or packages")
	}
	place := placeArgument.FindStringSubmatch(o.args[0])
	if place == nil {
		return 0, nil
	}
	line, err := strconv.Atoi(place[2])
	if err != nil || line == 0 || len(o.args) > 1 {
		return 0, errors.New("why takes one FILE:LINE, and lines count from 1")
	}
	o.args = []string{place[1]}
	return line, nil
}

func (s *session) checkLineExists(line int) error {
	for name := range s.files {
		text, err := s.base.Read(name)
		if err != nil {
			return err
		}
		if last := len(slices.Collect(bytes.Lines(text))); line > last {
			return fmt.Errorf("%s has only %s", s.printer.Relative(name), output.Count(last, "line", "lines"))
		}
	}
	return nil
}

// isAskedAbout reports whether a candidate is at the place that the user named, or its path leads through that line.
func (s *session) isAskedAbout(c finding.Candidate, line int) bool {
	if line == 0 {
		return s.files == nil || s.files[c.File]
	}
	covers := func(span finding.Span) bool {
		return s.files[span.File] && span.Start.Line <= line && line <= span.End.Line
	}
	for _, step := range c.Related {
		if covers(step.Span) {
			return true
		}
	}
	return covers(c.Span)
}
