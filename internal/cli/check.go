package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/precisionvet/precisionvet/internal/driver/apply"
	"github.com/precisionvet/precisionvet/internal/driver/finding"
	"github.com/precisionvet/precisionvet/internal/driver/output"
	"github.com/precisionvet/precisionvet/internal/settings"
)

func check(o *options) (int, error) { return checkSelection(o, false) }

func checkForHook(o *options) (int, error) { return checkSelection(o, true) }

func checkSelection(o *options, inHook bool) (int, error) {
	s, err := newSession(o, inHook)
	if err != nil {
		return failed, err
	}
	defer s.driver.Cache.Trim()
	report, err := s.analyze(nil)
	if err != nil {
		return failed, err
	}
	if o.fix || o.diff || o.addIgnores {
		return s.repair(report)
	}
	return s.print(report, "")
}

func (s *session) repair(report *finding.Report) (int, error) {
	planner, did := apply.Planner{Check: s.analyze, Choose: apply.Fixes(settings.Flags.UnsafeFixes), Read: s.base.Read}, "fixed"
	if s.addIgnores {
		planner.Choose, did = apply.Ignores(), "ignored"
	}
	plan, err := planner.Plan(report)
	if err != nil {
		return failed, err
	}
	fmt.Fprint(os.Stderr, s.printer.Refusals(plan.Refused))
	done := fmt.Sprintf("%s %s in %s", did, output.Count(plan.Applied, "finding", "findings"), output.Count(len(plan.After), "file", "files"))
	if s.diff {
		if _, err := fmt.Print(plan.Diff(s.printer.Relative)); err != nil {
			return failed, err
		}
		// Nothing is written, so the places of the findings are still the old ones.
		return s.print(report, "")
	}
	if err := plan.Write(); err != nil {
		return failed, err
	}
	return s.print(plan.Remaining, done+"; ")
}

// print writes the report, and a closing line that starts with done.
func (s *session) print(report *finding.Report, done string) (int, error) {
	out := os.Stdout
	if s.diff {
		out = os.Stderr
	}
	text, err := s.render(report, isTerminal(out))
	if err != nil {
		return failed, err
	}
	if _, err := out.WriteString(text); err != nil {
		return failed, err
	}
	s.printOmissions(report)
	if len(report.Problems) > 0 {
		if done != "" {
			fmt.Fprintln(os.Stderr, done+"some code was not analyzed")
		}
		return failed, nil
	}
	if done != "" || s.statistics || isTerminal(out) && len(s.targets) > 0 {
		fmt.Fprintln(os.Stderr, done+output.Summary(report))
	}
	if len(report.Findings) > 0 {
		return findings, nil
	}
	return clean, nil
}

func (s *session) render(report *finding.Report, onTerminal bool) (string, error) {
	switch {
	case s.statistics:
		return output.Statistics(report.Findings), nil
	case s.format == "json":
		return output.JSON(report)
	case s.format == "sarif":
		return s.printer.SARIF(report, s.analyzers, version())
	case s.format == "github":
		return s.printer.GitHub(report), nil
	case onTerminal:
		s.printer.Color = os.Getenv("NO_COLOR") == ""
		return s.printer.Terminal(report.Findings), nil
	}
	return s.printer.Plain(report.Findings), nil
}

// printOmissions tells of all the code that the report does not cover.
func (s *session) printOmissions(report *finding.Report) {
	for _, name := range s.skippedTests {
		warn(s.printer.Relative(name) + " is left out: test files need -tests")
	}
	if report.Packages == 0 && len(report.Problems) == 0 && !s.fromHook {
		warn("no package was checked: each is excluded by " + settings.FileName + " or by build constraints")
	}
	if modules := s.modulesLeftOut(); len(modules) > 0 {
		warn(fmt.Sprintf("as with go, the pattern leaves out %s: %s; with no arguments, precisionvet checks every module",
			output.Count(len(modules), "module", "modules"), s.relativeList(modules)))
	}
	if s.baseline != nil && len(s.baseline.unbuilt) > 0 {
		warn(fmt.Sprintf("only changed lines count as new where the code does not build at %s: %s", s.since, s.relativeList(s.baseline.unbuiltDirs())))
	}
	for _, problem := range output.Causes(report.Problems) {
		fmt.Fprintln(os.Stderr, s.printer.Problem(problem))
	}
	if len(report.Skipped) > 0 {
		names := report.Skipped[0]
		if more := len(report.Skipped) - 1; more > 0 {
			names += " and " + output.Count(more, "other package", "other packages")
		}
		warn("not analyzed for an error in an import: " + names)
	}
}

func (s *session) relativeList(names []string) string {
	var relative []string
	for _, name := range names {
		relative = append(relative, s.printer.Relative(name))
	}
	return strings.Join(relative, ", ")
}
