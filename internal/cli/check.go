package cli

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/precisionvet/precisionvet/internal/cli/git"
	"github.com/precisionvet/precisionvet/internal/driver/apply"
	"github.com/precisionvet/precisionvet/internal/driver/finding"
	"github.com/precisionvet/precisionvet/internal/driver/load"
	"github.com/precisionvet/precisionvet/internal/driver/output"
	"github.com/precisionvet/precisionvet/internal/driver/schedule"
)

// A session is one run of the command on some packages.
type session struct {
	*options
	*selection
	driver  schedule.Driver
	base    finding.Overlay
	changes *git.Changes
	printer *output.Printer
}

func check(o *options, inHook bool) (int, error) {
	cwd, err := workingDirectory(o.dir)
	if err != nil {
		return failed, err
	}
	s := &session{
		options: o, printer: &output.Printer{Base: cwd},
		driver: schedule.Driver{Go: load.Go{Tags: o.tags}, Analyzers: o.analyzers, Cache: schedule.OpenCache()},
	}
	if err := s.consultGit(); err != nil {
		return failed, err
	}
	if s.selection, err = selectTargets(cwd, s.args, s.base, inHook || o.staged); err != nil {
		return failed, err
	}
	defer s.driver.Cache.Trim()

	report, err := s.analyze(nil)
	if err != nil {
		return failed, err
	}
	for _, note := range s.notes {
		fmt.Fprintln(os.Stderr, output.Visible(s.printer.Relative(note.file)+": not analyzed: "+note.why))
	}
	s.printer.Overlay = s.base
	if !o.fix && !o.diff && !o.addIgnores {
		return s.print(report, "")
	}
	return s.repair(report)
}

func (s *session) consultGit() error {
	forCI := s.format == "sarif" || s.format == "github"
	if !s.staged && s.since == "" && !forCI {
		return nil
	}
	repo, err := git.Open()
	if err != nil {
		if s.staged || s.since != "" {
			return err
		}
		return nil
	}
	s.driver.Go.Unset = repo.LocalEnv
	if forCI {
		s.printer.Base = repo.Root
	}
	if s.staged {
		if s.args, s.base, err = repo.Staged(); err != nil {
			return err
		}
	}
	if s.since != "" {
		s.changes, err = repo.Since(s.since)
	}
	return err
}

// analyze checks the selection with some files changed, and keeps the findings that were asked for.
func (s *session) analyze(changed finding.Overlay) (*finding.Report, error) {
	overlay, report := s.base.With(changed), new(finding.Report)
	defer s.showProgress()()
	// The loop also takes the targets that narrow adds.
	for i := 0; i < len(s.targets); i++ {
		s.driver.Go.Dir = s.targets[i].dir
		graph, err := s.driver.Load(s.targets[i].patterns, s.needsTests(), overlay)
		if err != nil {
			return nil, err
		}
		s.narrow(i, graph)
		part, err := s.driver.Check(graph, overlay)
		if err != nil {
			return nil, err
		}
		report.Add(part)
	}
	report.Sort()
	if s.files != nil {
		report.Findings = slices.DeleteFunc(report.Findings, func(f finding.Finding) bool { return !s.files[f.File] })
	}
	var err error
	if s.changes != nil {
		report.Findings, err = s.changes.Filter(report.Findings, overlay)
	}
	return report, err
}

func isTerminal(file *os.File) bool {
	return term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// showProgress counts packages on a terminal once a run is slow, until the result is called.
func (s *session) showProgress() (stop func()) {
	if !isTerminal(os.Stderr) {
		return func() {}
	}
	const eraseLine = "\r\x1b[K"
	var mutex sync.Mutex
	status, shown, stopped := "loading packages", false, false
	s.driver.Progress = func(done, total int) {
		mutex.Lock()
		defer mutex.Unlock()
		status = fmt.Sprintf("checked %d of %d packages", done, total)
	}
	var show func()
	show = func() {
		mutex.Lock()
		defer mutex.Unlock()
		if !stopped {
			shown = true
			fmt.Fprint(os.Stderr, eraseLine, status)
			time.AfterFunc(100*time.Millisecond, show)
		}
	}
	time.AfterFunc(time.Second, show)
	return func() {
		mutex.Lock()
		defer mutex.Unlock()
		if stopped = true; shown {
			fmt.Fprint(os.Stderr, eraseLine)
		}
	}
}

func (s *session) repair(report *finding.Report) (int, error) {
	planner, did := apply.Planner{Check: s.analyze, Choose: apply.Fixes(s.unsafeFixes), Read: s.base.Read}, "fixed"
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
	var text string
	var err error
	switch {
	case s.format == "json":
		text, err = output.JSON(report)
	case s.format == "sarif":
		text, err = s.printer.SARIF(report, s.analyzers, version())
	case s.format == "github":
		text = s.printer.GitHub(report.Findings)
	case isTerminal(out):
		s.printer.Color = os.Getenv("NO_COLOR") == ""
		text = s.printer.Terminal(report.Findings)
	default:
		text = s.printer.Plain(report.Findings)
	}
	if _, writeErr := out.WriteString(text); cmp.Or(err, writeErr) != nil {
		return failed, cmp.Or(err, writeErr)
	}

	s.printProblems(report)
	if len(report.Problems) > 0 {
		if done != "" {
			fmt.Fprintln(os.Stderr, done+"some code was not analyzed")
		}
		return failed, nil
	}
	if len(report.Findings) > 0 {
		done += output.Summary(report.Findings)
	} else {
		done += "no findings in " + output.Count(report.Packages, "package", "packages")
	}
	if s.fix && !s.diff || s.addIgnores || isTerminal(out) && len(s.targets) > 0 {
		fmt.Fprintln(os.Stderr, done)
	}
	if len(report.Findings) > 0 {
		return findings, nil
	}
	return clean, nil
}

// printProblems shows the first problem of each package, which is mostly the cause of its others.
func (s *session) printProblems(report *finding.Report) {
	shown := map[string]bool{}
	for _, problem := range report.Problems {
		if !shown[problem.Package] {
			shown[problem.Package] = true
			fmt.Fprintln(os.Stderr, s.printer.Problem(problem))
		}
	}
	if len(report.Skipped) > 0 {
		names := output.Visible(report.Skipped[0])
		if more := len(report.Skipped) - 1; more > 0 {
			names += " and " + output.Count(more, "other package", "other packages")
		}
		fmt.Fprintln(os.Stderr, "precisionvet: not analyzed for an error in an import:", names)
	}
}
