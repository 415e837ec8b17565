package cli

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
	"github.com/precisionvet/precisionvet/internal/driver/finding"
	"github.com/precisionvet/precisionvet/internal/driver/schedule"
	"github.com/precisionvet/precisionvet/internal/settings"
)

// A selection is what the user asked to check.
type selection struct {
	targets []target
	files   map[string]bool // where to report; nil for everywhere
	notes   []note

	// fromHook means that git chose the files, so that some may be no part of any build.
	fromHook bool
}

// A target is patterns for one run of go list.
type target struct {
	dir      string
	patterns []string
	files    []string // that the patterns are there for, until narrow has looked for them
}

// A note says why a named file was not analyzed.
type note struct{ file, why string }

// selectTargets takes patterns as they are. A file stands for its package, in its own module.
func selectTargets(cwd string, args []string, overlay finding.Overlay, fromHook bool) (*selection, error) {
	s := &selection{fromHook: fromHook}
	isFile := func(arg string) bool {
		info, err := os.Stat(arg)
		// An import path may end in .go too.
		host, _, nested := strings.Cut(arg, "/")
		isImport := !fromHook && nested && strings.Index(host, ".") > 0
		return strings.HasSuffix(arg, ".go") && (err == nil && !info.IsDir() || err != nil && !isImport)
	}
	if !fromHook && !slices.ContainsFunc(args, isFile) {
		if len(args) == 0 {
			args = []string{"./..."}
		}
		s.targets = []target{{dir: cwd, patterns: args}}
		return s, nil
	}

	s.files = map[string]bool{}
	byModule, loose := map[string][]string{}, map[string][]string{}
	for _, arg := range args {
		if !isFile(arg) {
			return nil, errors.New("name either files or packages, not both")
		}
		name, err := filepath.Abs(arg)
		if err != nil {
			return nil, err
		}
		if dir, err := filepath.EvalSymlinks(filepath.Dir(name)); err == nil {
			name = filepath.Join(dir, filepath.Base(name))
		}
		if _, err := overlay.Read(name); err != nil {
			return nil, err
		}
		module := moduleRoot(name, overlay)
		switch {
		case syntax.IsTestFile(name) && !settings.Flags.Tests:
			if !fromHook {
				s.notes = append(s.notes, note{name, "test files need -tests"})
			}
		case fromHook && isOutsideBuilds(name, cwd, module):
		case module == "" && fromHook:
			s.notes = append(s.notes, note{name, "it is in no module"})
		case module == "":
			s.files[name], loose[filepath.Dir(name)] = true, append(loose[filepath.Dir(name)], name)
		default:
			s.files[name], byModule[module] = true, append(byModule[module], name)
		}
	}
	if len(s.files) == 0 && !fromHook {
		return nil, fmt.Errorf("nothing to check: %s", s.notes[0].why)
	}
	for _, module := range slices.Sorted(maps.Keys(byModule)) {
		t := target{dir: module, files: byModule[module]}
		for _, name := range t.files {
			dir, _ := filepath.Rel(module, filepath.Dir(name))
			t.patterns = append(t.patterns, "./"+filepath.ToSlash(dir))
		}
		slices.Sort(t.patterns)
		t.patterns = slices.Compact(t.patterns)
		s.targets = append(s.targets, t)
	}
	for _, dir := range slices.Sorted(maps.Keys(loose)) {
		s.targets = append(s.targets, target{dir: dir, patterns: loose[dir]})
	}
	return s, nil
}

// needsTests reports whether a finding in a _test.go file could be asked for. Tests change none elsewhere.
func (s *selection) needsTests() bool {
	return settings.Flags.Tests && (s.files == nil || slices.ContainsFunc(slices.Collect(maps.Keys(s.files)), syntax.IsTestFile))
}

func moduleRoot(name string, overlay finding.Overlay) string {
	for dir := filepath.Dir(name); ; dir = filepath.Dir(dir) {
		if _, err := overlay.Read(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		if dir == filepath.Dir(dir) {
			return ""
		}
	}
}

// isOutsideBuilds reports whether "./..." leaves a file out, from its module or from the directory that the hook runs in.
func isOutsideBuilds(name string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool {
		path, err := filepath.Rel(root, name)
		return err == nil && filepath.IsLocal(path) && slices.ContainsFunc(strings.Split(filepath.ToSlash(path), "/"), func(part string) bool {
			return part == "vendor" || part == "testdata" || strings.HasPrefix(part, ".") || strings.HasPrefix(part, "_")
		})
	})
}

// narrow leaves out the packages that build none of the named files. Like go build,
// it takes a file that the user names alone if build constraints exclude it.
func (s *selection) narrow(index int, graph *schedule.Graph) {
	if s.files == nil {
		return
	}
	built := map[string]bool{}
	for _, pkg := range graph.Packages {
		if pkg.DepOnly {
			continue
		}
		sources := pkg.Abs(pkg.GoFiles, pkg.CgoFiles)
		for _, name := range sources {
			built[name] = true
		}
		excluded := slices.ContainsFunc(pkg.Abs(pkg.IgnoredGoFiles), func(name string) bool { return s.files[name] })
		pkg.DepOnly = (pkg.Error == nil || excluded) && !slices.ContainsFunc(sources, func(name string) bool { return s.files[name] })
		if !pkg.DepOnly && pkg.Error != nil {
			// The package's error says why its files are not analyzed.
			for _, name := range s.targets[index].files {
				built[name] = built[name] || filepath.Dir(name) == pkg.Dir
			}
		}
	}
	for _, name := range s.targets[index].files {
		switch {
		case built[name]:
		case s.fromHook:
			s.notes = append(s.notes, note{name, "build constraints exclude it"})
		default:
			s.targets = append(s.targets, target{dir: s.targets[index].dir, patterns: []string{name}})
		}
	}
	s.targets[index].files = nil
}
