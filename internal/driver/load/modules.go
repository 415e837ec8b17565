package load

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
	"github.com/precisionvet/precisionvet/internal/settings"
)

// ModuleRoot returns the directory of the module that holds dir, or "".
func ModuleRoot(dir string, overlay finding.Overlay) string {
	if name := findAbove(dir, "go.mod", overlay); name != "" {
		return filepath.Dir(name)
	}
	return ""
}

func findAbove(dir, base string, overlay finding.Overlay) string {
	for {
		name := filepath.Join(dir, base)
		if _, err := overlay.Read(name); err == nil {
			return name
		}
		if dir == filepath.Dir(dir) {
			return ""
		}
		dir = filepath.Dir(dir)
	}
}

// A Workspace is a go.work file. File is "" if there is none.
type Workspace struct {
	File    string
	Modules []string // their directories
}

// WorkspaceAt returns the workspace that go would use in dir.
func WorkspaceAt(dir string, overlay finding.Overlay) (Workspace, error) {
	workspace := Workspace{File: os.Getenv("GOWORK")}
	if workspace.File == "" || workspace.File == "auto" {
		workspace.File = findAbove(dir, "go.work", overlay)
	}
	if workspace.File == "" || workspace.File == "off" {
		return Workspace{}, nil
	}
	text, err := overlay.Read(workspace.File)
	if err != nil {
		return Workspace{}, err
	}
	parsed, err := modfile.ParseWork(workspace.File, text, nil)
	if err != nil {
		return Workspace{}, err
	}
	for _, use := range parsed.Use {
		module := within(filepath.Dir(workspace.File), use.Path)
		if real, err := filepath.EvalSymlinks(module); err == nil {
			module = real
		}
		workspace.Modules = append(workspace.Modules, module)
	}
	return workspace, nil
}

// IsOutsideBuilds reports whether "./..." leaves out a file or a folder with this name.
func IsOutsideBuilds(name string) bool {
	return name == "vendor" || name == "testdata" || strings.HasPrefix(name, ".") || strings.HasPrefix(name, "_")
}

// IsUnsearched reports whether the searches for modules and for settings files pass a folder by.
func IsUnsearched(name string) bool { return IsOutsideBuilds(name) || name == "node_modules" }

// eachFile visits the files in root and its searched folders. Like go, it passes by a folder that it cannot read.
func eachFile(root string, visit func(dir, base string)) {
	// The separator makes the walk follow a root that is a link.
	root += string(filepath.Separator)
	_ = filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == root:
		case !entry.IsDir():
			visit(filepath.Dir(name), entry.Name())
		case IsUnsearched(entry.Name()):
			return filepath.SkipDir
		}
		return nil
	})
}

// ModulesBelow lists the directories of the modules with Go files strictly below root.
func ModulesBelow(root string) []string {
	isModule, hasCode := map[string]bool{}, map[string]bool{}
	eachFile(root, func(dir, base string) {
		if base == "go.mod" {
			isModule[dir] = true
		} else if strings.HasSuffix(base, ".go") {
			hasCode[dir] = true
		}
	})
	var modules []string
	for dir := range hasCode {
		for dir != root && !isModule[dir] {
			dir = filepath.Dir(dir)
		}
		if dir != root {
			modules = append(modules, dir)
		}
	}
	slices.Sort(modules)
	return slices.Compact(modules)
}

// SettingsFingerprint changes with any settings file that governs the main modules of the current
// directory. It goes into the keys of the caches of go vet and golangci-lint, which know of no such file.
func SettingsFingerprint() ([sha256.Size]byte, error) {
	cwd, err := os.Getwd()
	if err != nil {
		return [sha256.Size]byte{}, err
	}
	workspace, err := WorkspaceAt(cwd, nil)
	if err != nil {
		return [sha256.Size]byte{}, err
	}
	modules := workspace.Modules
	if workspace.File == "" {
		modules = []string{cmp.Or(ModuleRoot(cwd, nil), cwd)}
	}
	var all []byte
	for _, module := range modules {
		all = fmt.Appendf(all, "%q", settings.Fingerprint(module))
		eachFile(module, func(dir, base string) {
			if base == settings.FileName {
				all = fmt.Appendf(all, "%q", settings.Fingerprint(dir))
			}
		})
	}
	return sha256.Sum256(all), nil
}
