package load

import (
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"
)

// inputs are the places on disk that decide a listing.
type inputs struct {
	files     map[string]bool // read whole, or looked for in vain
	dirs      map[string]bool // those of the user's that hold a package, or could
	trees     []string        // those that a pattern searches
	installed map[string]*Package
}

func (g Go) inputsOf(env Env, patterns []string, packages []*Package) (*inputs, error) {
	in := &inputs{
		files: map[string]bool{env.GOENV: true, filepath.Join(env.GOROOT, "go.env"): true},
		dirs:  map[string]bool{}, installed: map[string]*Package{},
	}
	modules, err := in.addModules(env)
	if err != nil {
		return nil, err
	}
	for _, pattern := range patterns {
		dir, recursive, _ := patternDir(pattern)
		if !filepath.IsAbs(dir) {
			if dir, err = filepath.Abs(filepath.Join(g.Dir, dir)); err != nil {
				return nil, err
			}
		}
		if in.addDir(filepath.Clean(dir)); recursive {
			in.trees = append(in.trees, filepath.Clean(dir))
		}
	}
	for _, pkg := range packages {
		if !pkg.DepOnly || !env.IsInstalled(pkg.Dir) {
			in.addDir(pkg.Dir)
		} else if pkg.ForTest == "" || in.installed[pkg.Dir] == nil {
			in.installed[pkg.Dir] = pkg
		}
		// If a second module comes to provide the package, the import is ambiguous.
		for _, module := range modules {
			if below, ok := strings.CutPrefix(pkg.Path(), module.Path); ok && (below == "" || below[0] == '/') {
				in.addDir(filepath.Join(module.Dir, below))
			}
		}
	}
	return in, nil
}

// addDir adds a directory, and the go.mod files that decide which module it is part of.
func (in *inputs) addDir(dir string) {
	in.dirs[dir] = true
	for ; !in.files[filepath.Join(dir, "go.mod")]; dir = filepath.Dir(dir) {
		if in.addFiles(filepath.Join(dir, "go.mod")); isModuleRoot(dir) {
			return
		}
	}
}

// addModules adds the files that choose the versions of modules, and returns the modules that are in folders of the user's.
func (in *inputs) addModules(env Env) (modules []Module, err error) {
	addReplacements := func(root string, replacements []*modfile.Replace) {
		for _, replace := range replacements {
			if replace.New.Version == "" {
				modules = append(modules, Module{Path: replace.Old.Path, Dir: within(root, replace.New.Path)})
			}
		}
	}
	roots := []string{filepath.Dir(env.GOMOD)}
	if env.GOWORK != "" && env.GOWORK != "off" {
		work, err := parseFile(env.GOWORK, modfile.ParseWork)
		if err != nil {
			return nil, err
		}
		root := filepath.Dir(env.GOWORK)
		in.addFiles(env.GOWORK, env.GOWORK+".sum")
		in.addVendor(root)
		addReplacements(root, work.Replace)
		roots = nil
		for _, use := range work.Use {
			roots = append(roots, within(root, use.Path))
		}
	}
	for _, root := range roots {
		file, err := parseFile(filepath.Join(root, "go.mod"), modfile.Parse)
		if err != nil {
			return nil, err
		}
		if file.Module != nil {
			modules = append(modules, Module{Path: file.Module.Mod.Path, Dir: root})
		}
		in.addVendor(root)
		addReplacements(root, file.Replace)
	}
	for _, module := range modules {
		in.addFiles(filepath.Join(module.Dir, "go.mod"), filepath.Join(module.Dir, "go.sum"))
	}
	return modules, nil
}

// addVendor adds the folder too, since go turns to it as soon as it is there.
func (in *inputs) addVendor(root string) {
	in.addFiles(filepath.Join(root, "vendor"), filepath.Join(root, "vendor", "modules.txt"))
}

func (in *inputs) addFiles(names ...string) {
	for _, name := range names {
		in.files[name] = true
	}
}

func parseFile[File any](name string, parse func(string, []byte, modfile.VersionFixer) (*File, error)) (*File, error) {
	text, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return parse(name, text, nil)
}

// within resolves a path that a go.mod or go.work file in dir gives.
func within(dir, path string) string {
	if path = filepath.FromSlash(path); filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}
