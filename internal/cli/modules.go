package cli

import (
	"errors"
	"go/build"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/precisionvet/precisionvet/internal/driver/load"
)

// chooseEveryModule takes what "./..." would, and every module below.
func (s *selection) chooseEveryModule(root string) error {
	below := load.ModulesBelow(root)
	if len(below) == 0 || load.ModuleRoot(root, s.overlay) != "" {
		below = append([]string{root}, below...)
	}
	// The modules of a workspace are loaded together, so that a fix in one is checked against the others.
	byWorkspace := map[string]*target{}
	for _, dir := range below {
		excluded, err := isExcluded(filepath.Join(dir, "go.mod"))
		if err != nil {
			return err
		}
		if excluded && dir != root {
			continue
		}
		t, workspace, err := s.moduleTarget(dir)
		if err != nil {
			return err
		}
		if shared := byWorkspace[workspace]; shared != nil {
			shared.patterns = append(shared.patterns, filepath.Join(dir, "..."))
			continue
		}
		if workspace != "" {
			byWorkspace[workspace] = t
		}
		t.patterns, t.mayBeEmpty = []string{"./..."}, len(below) > 1
		s.targets = append(s.targets, t)
	}
	if len(s.targets) == 0 {
		return errors.New("nothing to check: the settings exclude every module")
	}
	return nil
}

// isAboveModules reports whether folders are named from a place where go would find neither a module nor a workspace.
func (s *selection) isAboveModules(patterns []string) bool {
	isElsewhere := func(pattern string) bool { return !build.IsLocalImport(filepath.ToSlash(pattern)) }
	if load.ModuleRoot(s.cwd, s.overlay) != "" || slices.ContainsFunc(patterns, isElsewhere) {
		return false
	}
	workspace, err := load.WorkspaceAt(s.cwd, s.overlay)
	return err == nil && workspace.File == "" && len(load.ModulesBelow(s.cwd)) > 0
}

// chooseInModules takes each folder in its own module.
func (s *selection) chooseInModules(patterns []string) error {
	for _, pattern := range patterns {
		folder, recursive := strings.CutSuffix(filepath.ToSlash(pattern), "/...")
		dir := filepath.Join(s.cwd, folder)
		if _, err := os.Stat(dir); err != nil {
			return err
		}
		if !recursive {
			s.targets = append(s.targets, &target{dir: dir, patterns: []string{"."}})
		} else if err := s.chooseEveryModule(dir); err != nil {
			return err
		}
	}
	return nil
}

// moduleTarget prepares to run go in a directory, and returns the go.work file that applies there, if any.
func (s *selection) moduleTarget(dir string) (*target, string, error) {
	workspace, err := load.WorkspaceAt(dir, s.overlay)
	if err != nil {
		return nil, "", err
	}
	if workspace.File != "" && !slices.Contains(workspace.Modules, load.ModuleRoot(dir, s.overlay)) {
		// go would refuse a module that the workspace does not list.
		return &target{dir: dir, env: []string{"GOWORK=off"}}, "", nil
	}
	return &target{dir: dir}, workspace.File, nil
}

// lookForModulesBelow starts the search under patterns such as "./...", which goes on while go lists the packages.
func (s *selection) lookForModulesBelow(patterns []string) {
	s.modulesBelow = sync.OnceValue(func() []string {
		var modules []string
		for _, pattern := range patterns {
			dir, recursive := strings.CutSuffix(filepath.ToSlash(pattern), "/...")
			switch {
			case recursive && filepath.IsAbs(dir):
				modules = append(modules, load.ModulesBelow(filepath.Clean(dir))...)
			case recursive && build.IsLocalImport(dir):
				modules = append(modules, load.ModulesBelow(filepath.Join(s.cwd, dir))...)
			}
		}
		slices.Sort(modules)
		return slices.Compact(modules)
	})
	go s.modulesBelow()
}

// modulesLeftOut lists the modules that the user may well think the patterns have covered.
func (s *selection) modulesLeftOut() []string {
	if s.modulesBelow == nil {
		return nil
	}
	var leftOut []string
	for _, dir := range s.modulesBelow() {
		// A module whose settings are broken is left out like any other.
		excluded, _ := isExcluded(filepath.Join(dir, "go.mod"))
		if !s.loadedModules[dir] && !excluded {
			leftOut = append(leftOut, dir)
		}
	}
	return leftOut
}
