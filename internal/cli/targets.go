package cli

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
	"github.com/precisionvet/precisionvet/internal/driver/finding"
	"github.com/precisionvet/precisionvet/internal/driver/load"
	"github.com/precisionvet/precisionvet/internal/driver/schedule"
	"github.com/precisionvet/precisionvet/internal/settings"
)

// A selection is what the user asked to check.
type selection struct {
	cwd      string
	overlay  finding.Overlay
	userTags string

	// fromHook means that git chose the files, so that some may be no part of any build.
	fromHook bool

	targets []*target
	files   map[string]bool // where to report; nil for everywhere

	skippedTests []string
	unbuildable  []finding.Problem

	loadedModules map[string]bool // by directory
	modulesBelow  func() []string // those under the user's patterns; nil if that does not matter
}

// A target is one run of go list.
type target struct {
	dir      string
	patterns []string
	env      []string
	tags     string   // instead of the user's
	files    []string // that the patterns are there for, until narrow has looked for them

	// mayBeEmpty means that the user did not name the module, whose code may all be for other platforms.
	mayBeEmpty bool
}

// choose takes patterns as they are. A file stands for its package, in its own module.
func (s *selection) choose(args []string) error {
	s.loadedModules = map[string]bool{}
	switch {
	case s.fromHook || slices.ContainsFunc(args, namesFile):
		return s.chooseFiles(args)
	case len(args) == 0:
		return s.chooseEveryModule(s.cwd)
	case s.isAboveModules(args):
		return s.chooseInModules(args)
	}
	s.targets = []*target{{dir: s.cwd, patterns: args}}
	s.lookForModulesBelow(args)
	return nil
}

// namesFile tells a file from an import path, which may end in .go too.
func namesFile(arg string) bool {
	if !strings.HasSuffix(arg, ".go") {
		return false
	}
	if info, err := os.Stat(arg); err == nil {
		return !info.IsDir()
	}
	host, _, nested := strings.Cut(arg, "/")
	return !nested || strings.Index(host, ".") <= 0
}

func (s *selection) chooseFiles(args []string) error {
	s.files = map[string]bool{}
	byModule, loose := map[string][]string{}, map[string][]string{}
	for _, arg := range args {
		if !s.fromHook && !namesFile(arg) {
			return errors.New("name either files or packages, not both")
		}
		name, err := filepath.Abs(arg)
		if err != nil {
			return err
		}
		if dir, err := filepath.EvalSymlinks(filepath.Dir(name)); err == nil {
			name = filepath.Join(dir, filepath.Base(name))
		}
		dir := filepath.Dir(name)
		module := load.ModuleRoot(dir, s.overlay)
		wanted, err := s.wants(name, module)
		switch {
		case err != nil:
			return err
		case wanted && module == "":
			s.files[name], loose[dir] = true, append(loose[dir], name)
		case wanted:
			s.files[name], byModule[module] = true, append(byModule[module], name)
		}
	}
	if len(s.files) == 0 && !s.fromHook {
		return errors.New("nothing to check: test files need -tests")
	}
	for _, module := range slices.Sorted(maps.Keys(byModule)) {
		t, _, err := s.moduleTarget(module)
		if err != nil {
			return err
		}
		t.files, t.patterns = byModule[module], packagePatterns(module, byModule[module])
		s.targets = append(s.targets, t)
	}
	for _, dir := range slices.Sorted(maps.Keys(loose)) {
		s.targets = append(s.targets, &target{dir: dir, patterns: loose[dir]})
	}
	return nil
}

// wants reports whether a named file is one to analyze.
func (s *selection) wants(name, module string) (bool, error) {
	if _, err := s.overlay.Read(name); err != nil {
		return false, err
	}
	unwantedTest := syntax.IsTestFile(name) && !settings.Flags.Tests
	if !s.fromHook {
		if unwantedTest {
			s.skippedTests = append(s.skippedTests, name)
		}
		return !unwantedTest, nil
	}
	if unwantedTest || isOutsideBuilds(name, s.cwd) || isOutsideBuilds(name, module) {
		return false, nil
	}
	// For a settings file in a commit, this checks that it can be read.
	excluded, err := isExcluded(name)
	return !excluded && strings.HasSuffix(name, ".go"), err
}

// isOutsideBuilds reports whether "./..." in root leaves a file out.
func isOutsideBuilds(name, root string) bool {
	path, err := filepath.Rel(root, name)
	if err != nil || !filepath.IsLocal(path) {
		return false
	}
	return slices.ContainsFunc(strings.Split(filepath.ToSlash(path), "/"), load.IsOutsideBuilds)
}

// packagePatterns names the packages of some files, from the directory of their module.
func packagePatterns(module string, files []string) []string {
	var patterns []string
	for _, name := range files {
		dir, _ := filepath.Rel(module, filepath.Dir(name))
		patterns = append(patterns, "./"+filepath.ToSlash(dir))
	}
	slices.Sort(patterns)
	return slices.Compact(patterns)
}

// needsTests reports whether a finding in a _test.go file could be asked for. Tests change none elsewhere.
func (s *selection) needsTests() bool {
	return settings.Flags.Tests && (s.files == nil || slices.ContainsFunc(slices.Collect(maps.Keys(s.files)), syntax.IsTestFile))
}

// narrow leaves out the packages that build none of the named files, and adds targets for the files that none builds.
func (s *selection) narrow(t *target, graph *schedule.Graph) {
	isNamed := func(name string) bool { return s.files[name] }
	built, broken := map[string]bool{}, map[string]bool{}
	for _, pkg := range graph.Packages {
		if pkg.DepOnly {
			continue
		}
		if pkg.Module != nil {
			s.loadedModules[pkg.Module.Dir] = true
		}
		if s.files == nil {
			continue
		}
		sources := pkg.Abs(pkg.GoFiles, pkg.CgoFiles)
		for _, name := range sources {
			built[name] = true
		}
		// Such an error says why the package's files are not analyzed.
		failsAnyway := pkg.Error != nil && !slices.ContainsFunc(pkg.Abs(pkg.IgnoredGoFiles), isNamed)
		pkg.DepOnly = !failsAnyway && !slices.ContainsFunc(sources, isNamed)
		broken[pkg.Dir] = broken[pkg.Dir] || !pkg.DepOnly && pkg.Error != nil
	}
	for _, name := range t.files {
		switch {
		case built[name] || broken[filepath.Dir(name)]:
		case s.fromHook:
			s.addOtherBuild(t, name)
		default:
			// As go run would take it.
			s.targets = append(s.targets, &target{dir: t.dir, env: t.env, patterns: []string{name}})
		}
	}
	t.files = nil
}
