// Package load asks the go command for the package graph, and reads dependencies as far as their importers need.
package load

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
)

// A Package is what "go list" says of one. A test variant has an ImportPath of its own.
type Package struct {
	ImportPath, Name, Dir, ForTest string
	Standard, DepOnly              bool
	Module                         *Module
	Imports                        []string
	ImportMap                      map[string]string
	Error                          *Error

	GoFiles, CgoFiles, CompiledGoFiles, IgnoredGoFiles, TestGoFiles []string
}

// An Error is why go cannot load a package.
type Error struct {
	ImportStack []string
	Pos, Err    string
}

func (e *Error) Error() string {
	message := strings.Join(strings.Fields(e.Err), " ")
	if strings.HasPrefix(message, "import cycle") {
		message += ": " + strings.Join(e.ImportStack, " imports ")
	}
	if e.Pos != "" {
		return e.Pos + ": " + message
	}
	return message
}

// A Module is the module that holds a package.
type Module struct {
	Path, Version, GoVersion, Dir string
	Main                          bool
}

const fields = "ImportPath,Name,Dir,ForTest,Standard,DepOnly,Module,Imports,ImportMap,Error,GoFiles,CgoFiles,IgnoredGoFiles,TestGoFiles"

// Path returns the path that the package's types have.
func (p *Package) Path() string {
	path, _, _ := strings.Cut(p.ImportPath, " [")
	return path
}

// Resolve returns the ImportPath of the package that an import declaration names.
func (p *Package) Resolve(path string) string { return cmp.Or(p.ImportMap[path], path) }

// Abs returns the full names of some of the package's files.
func (p *Package) Abs(lists ...[]string) []string {
	var all []string
	for _, names := range lists {
		for _, name := range names {
			if !filepath.IsAbs(name) {
				name = filepath.Join(p.Dir, name)
			}
			all = append(all, name)
		}
	}
	return all
}

// List returns the packages that match the patterns and all that they import, each after its imports.
func (g Go) List(patterns []string, tests bool, overlay finding.Overlay) ([]*Package, error) {
	packages, warnings, err := g.list(overlay, append([]string{"-json=" + fields, "-deps", "-test=" + strconv.FormatBool(tests), "--"}, patterns...))
	for line := range strings.Lines(warnings) {
		if pattern, ok := strings.CutSuffix(strings.TrimSpace(line), " matched no packages"); ok && !g.AllowsNoMatch {
			return nil, fmt.Errorf("%s matches no packages", strings.TrimPrefix(pattern, "go: warning: "))
		}
	}
	return packages, err
}

// Cgo runs cgo for some packages, and returns them with their CompiledGoFiles.
func (g Go) Cgo(patterns []string, overlay finding.Overlay) ([]*Package, error) {
	packages, warnings, err := g.list(overlay, append([]string{"-json=" + fields + ",CompiledGoFiles", "-compiled", "--"}, patterns...))
	for _, pkg := range packages {
		// Without a C compiler it is runtime/cgo that fails, and go blames nobody else.
		if pkg.Error == nil && len(pkg.CompiledGoFiles) == 0 {
			pkg.Error = &Error{Err: pkg.ImportPath + ": cgo failed: " + cmp.Or(warnings, "go build shows why")}
		}
	}
	return packages, err
}

func (g Go) list(overlay finding.Overlay, args []string) (packages []*Package, warnings string, err error) {
	// With -cover from GOFLAGS, cgo would get instrumented files, whose positions are not the user's.
	flags := []string{"list", "-e", "-buildvcs=false", "-pgo=off", "-cover=false"}
	if g.Tags != "" {
		flags = append(flags, "-tags="+g.Tags)
	}
	if len(overlay) > 0 {
		dir, err := os.MkdirTemp("", "precisionvet-")
		if err != nil {
			return nil, "", err
		}
		defer func() { _ = os.RemoveAll(dir) }()
		file, err := writeOverlay(dir, overlay)
		if err != nil {
			return nil, "", err
		}
		flags = append(flags, "-overlay="+file)
	}
	if os.Getenv("GOGC") == "" {
		// go list is short-lived, and spends a tenth of its time collecting.
		g.Set = append(slices.Clone(g.Set), "GOGC=400")
	}
	out, warnings, err := g.Output(append(flags, args...)...)
	if err != nil {
		return nil, "", err
	}
	for decoder := json.NewDecoder(bytes.NewReader(out)); ; {
		pkg := new(Package)
		if err := decoder.Decode(pkg); err == io.EOF {
			return packages, warnings, nil
		} else if err != nil {
			return nil, "", fmt.Errorf("go list: %w", err)
		}
		packages = append(packages, pkg)
	}
}

func writeOverlay(dir string, overlay finding.Overlay) (string, error) {
	replace := map[string]string{}
	for name, content := range overlay {
		if replace[name] = ""; content != nil {
			replace[name] = filepath.Join(dir, strconv.Itoa(len(replace))+filepath.Ext(name))
			if err := os.WriteFile(replace[name], content, 0o600); err != nil {
				return "", err
			}
		}
	}
	index, err := json.Marshal(map[string]map[string]string{"Replace": replace})
	if err != nil {
		return "", err
	}
	file := filepath.Join(dir, "overlay.json")
	return file, os.WriteFile(file, index, 0o600)
}
