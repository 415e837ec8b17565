package cli

import (
	"maps"
	"path/filepath"
	"slices"

	"github.com/precisionvet/precisionvet/internal/cli/git"
	"github.com/precisionvet/precisionvet/internal/driver/finding"
	"github.com/precisionvet/precisionvet/internal/driver/load"
)

// A baseline is the revision whose findings are not reported.
type baseline struct {
	*git.Revision
	unbuilt map[string]bool // the directories that could not be analyzed there
}

func (b *baseline) unbuiltDirs() []string { return slices.Sorted(maps.Keys(b.unbuilt)) }

// keepNew drops the findings that the baseline has too. An edit can cause one on a
// line that it does not touch, so the packages with findings are analyzed as they were.
func (s *session) keepNew(t *target, report *finding.Report, overlay finding.Overlay) {
	report.Sort()
	old := new(finding.Report)
	for _, earlier := range s.baseline.targetsFor(t, slices.Concat(report.Findings, report.Withheld)) {
		old.Add(s.analyzeBaseline(earlier))
	}
	old.Sort()
	m := newMatcher(s.baseline, overlay)
	report.Findings = m.keepNew(report.Findings, old.Findings)
	report.Withheld = m.keepNew(report.Withheld, slices.Concat(old.Withheld, old.Findings))
}

// targetsFor names the packages that held the code of some findings, in the build of t.
func (b *baseline) targetsFor(t *target, findings []finding.Finding) []*target {
	var targets []*target
	byModule, seen := map[string]*target{}, map[string]bool{}
	for _, f := range findings {
		name := b.OldName(f.File)
		dir := filepath.Dir(name)
		if seen[name] || !b.HadGoFiles(dir) {
			continue
		}
		seen[name] = true
		module := load.ModuleRoot(dir, b.Overlay)
		if namedAlone := f.Package == "command-line-arguments"; namedAlone || module == "" {
			if b.Had(name) {
				targets = append(targets, &target{dir: dir, env: t.env, tags: t.tags, files: []string{name}, patterns: []string{name}})
			}
			continue
		}
		if byModule[module] == nil {
			byModule[module] = &target{dir: module, env: t.env, tags: t.tags}
			targets = append(targets, byModule[module])
		}
		byModule[module].files = append(byModule[module].files, name)
	}
	for module, earlier := range byModule {
		earlier.patterns = packagePatterns(module, earlier.files)
	}
	return targets
}

// analyzeBaseline notes what does not build as unbuilt. That is no error, since the change at hand may be its repair.
func (s *session) analyzeBaseline(t *target) *finding.Report {
	defer makeIfMissing(t.dir)()
	var report *finding.Report
	graph, err := s.load(t, s.baseline.Overlay)
	if err == nil {
		report, err = s.driver.Check(graph, s.baseline.Overlay)
	}
	if err != nil {
		for _, name := range t.files {
			s.baseline.unbuilt[filepath.Dir(name)] = true
		}
		return new(finding.Report)
	}
	failed := slices.Clone(report.Skipped)
	for _, problem := range report.Problems {
		failed = append(failed, problem.Package)
	}
	for _, pkg := range graph.Packages {
		if !pkg.DepOnly && slices.Contains(failed, pkg.Path()) {
			s.baseline.unbuilt[pkg.Dir] = true
		}
	}
	return report
}
