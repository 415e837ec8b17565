package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/precisionvet/precisionvet/internal/cli/git"
	"github.com/precisionvet/precisionvet/internal/driver/finding"
	"github.com/precisionvet/precisionvet/internal/driver/load"
	"github.com/precisionvet/precisionvet/internal/driver/output"
	"github.com/precisionvet/precisionvet/internal/driver/schedule"
	"github.com/precisionvet/precisionvet/internal/settings"
)

// A session is one run of the command on some packages.
type session struct {
	*options
	*selection
	driver   schedule.Driver
	base     finding.Overlay
	baseline *baseline // for -new-from-rev
	printer  *output.Printer
}

func newSession(o *options, inHook bool) (*session, error) {
	cwd, err := workingDirectory(o.dir)
	if err != nil {
		return nil, err
	}
	s := &session{
		options: o, printer: &output.Printer{Base: cwd},
		driver: schedule.Driver{Analyzers: o.analyzers, Cache: schedule.OpenCache()},
	}
	if s.format == "sarif" || s.format == "github" {
		s.printer.Base = cmp.Or(git.RootAbove(cwd), cwd)
	}
	if driver := os.Getenv("GOPACKAGESDRIVER"); driver != "" && driver != "off" {
		warn("GOPACKAGESDRIVER is not used: the packages come from go list, and may differ from that driver's")
	}
	if err := s.consultGit(); err != nil {
		return nil, err
	}
	s.printer.Overlay = s.base
	s.selection = &selection{cwd: cwd, overlay: s.base, userTags: o.tags, fromHook: inHook || o.staged}
	return s, s.choose(s.args)
}

// workingDirectory changes to dir, if it is set, and returns the real path, which is the one that git reports.
func workingDirectory(dir string) (string, error) {
	abs, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	real, err := filepath.EvalSymlinks(abs)
	if err != nil {
		return "", err
	}
	return real, cmp.Or(os.Chdir(real), os.Setenv("PWD", real))
}

func warn(message string) { fmt.Fprintln(os.Stderr, "precisionvet:", output.Visible(message)) }

func (s *session) consultGit() error {
	if !s.staged && s.since == "" {
		return nil
	}
	repo, err := git.Open()
	if err != nil {
		return err
	}
	if s.staged {
		if s.args, s.base, err = repo.Staged(); err != nil {
			return err
		}
		settings.ReadWith(s.base.Read)
	}
	if s.since != "" {
		revision, err := repo.Revision(s.since)
		if err != nil {
			return err
		}
		s.baseline = &baseline{Revision: revision, unbuilt: map[string]bool{}}
	}
	return nil
}

// analyze checks the selection with some files changed, and keeps the findings that were asked for.
func (s *session) analyze(changed finding.Overlay) (*finding.Report, error) {
	overlay, report := s.base.With(changed), new(finding.Report)
	defer s.showProgress()()
	// The loop also takes the targets that narrow adds.
	for i := 0; i < len(s.targets); i++ {
		part, err := s.analyzeTarget(s.targets[i], overlay)
		if err != nil {
			return nil, err
		}
		report.Add(part)
	}
	report.Problems = append(report.Problems, s.unbuildable...)
	report.Sort()
	return report, nil
}

func (s *session) analyzeTarget(t *target, overlay finding.Overlay) (*finding.Report, error) {
	defer makeIfMissing(t.dir)()
	graph, err := s.load(t, overlay)
	if err != nil {
		return s.excuse(t, err)
	}
	s.narrow(t, graph)
	if err := skipExcluded(graph); err != nil {
		return nil, err
	}
	report, err := s.driver.Check(graph, overlay)
	if err != nil {
		return nil, err
	}
	if s.files != nil {
		elsewhere := func(f finding.Finding) bool { return !s.files[f.File] }
		report.Findings = slices.DeleteFunc(report.Findings, elsewhere)
		report.Withheld = slices.DeleteFunc(report.Withheld, elsewhere)
	}
	if s.baseline != nil {
		s.keepNew(t, report, overlay)
	}
	return report, nil
}

func (s *session) load(t *target, overlay finding.Overlay) (*schedule.Graph, error) {
	s.driver.Go = load.Go{Dir: t.dir, Tags: cmp.Or(t.tags, s.tags), Set: t.env}
	s.driver.Go.AllowsNoMatch = t.mayBeEmpty
	return s.driver.Load(t.patterns, s.needsTests(), overlay)
}

// excuse keeps a module that go cannot load from hiding the findings in the others.
func (s *session) excuse(t *target, err error) (*finding.Report, error) {
	_, tooOld := errors.AsType[*load.TooOldError](err)
	switch {
	case tooOld || len(s.targets) == 1:
		return nil, err
	}
	problem := finding.Problem{Package: s.printer.Relative(t.dir), Dir: t.dir, File: t.dir, Message: err.Error()}
	return &finding.Report{Problems: []finding.Problem{problem}}, nil
}

// makeIfMissing gives go a place to run in, for a module that is only in an overlay. The result takes it away again.
func makeIfMissing(dir string) (undo func()) {
	var made []string
	for missing := dir; missing != filepath.Dir(missing); missing = filepath.Dir(missing) {
		if _, err := os.Lstat(missing); err == nil {
			break
		}
		made = append(made, missing)
	}
	// If this fails, so does go, and names the directory.
	_ = os.MkdirAll(dir, 0o755)
	return func() {
		for _, name := range made {
			_ = os.Remove(name)
		}
	}
}

// skipExcluded leaves out the packages whose files the settings all exclude, so that they need not even compile.
func skipExcluded(graph *schedule.Graph) error {
	for _, pkg := range graph.Packages {
		if pkg.DepOnly {
			continue
		}
		names := pkg.Abs(pkg.GoFiles, pkg.CgoFiles, pkg.TestGoFiles)
		allExcluded := len(names) > 0
		for _, name := range names {
			excluded, err := isExcluded(name)
			if err != nil {
				return err
			}
			allExcluded = allExcluded && excluded
		}
		pkg.DepOnly = allExcluded
	}
	return nil
}

// isExcluded reports whether a file need not be analyzed. The why command looks at all.
func isExcluded(name string) (bool, error) {
	choice, err := settings.For(name)
	return choice.Excluded && !settings.Flags.Explain, err
}
