// Package typecheck type-checks one package and runs analyzers on it. The command's driver and the go vet protocol share it.
package typecheck

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
)

// MaxFileSize is the size past which a source file is refused.
const MaxFileSize = 256 << 20

// A File is a source file and its content.
type File struct {
	Name string
	Text []byte

	// Outline means that the file only supplies declarations, and is not analyzed.
	Outline bool
}

// A Unit is a package to analyze.
type Unit struct {
	ID, Path, Dir string
	GoVersion     string
	Module        *analysis.Module
	Sizes         types.Sizes
	Files         []File

	// Others are the Go files of the directory that are not analyzed.
	Others []string

	// Read supplies those, and the originals of cgo's output.
	Read func(name string) ([]byte, error)

	Fset    *token.FileSet
	Import  ImporterFunc
	FactsOf func(path string) Facts
}

// An ImporterFunc finds a package by the path in an import declaration.
type ImporterFunc func(path string) (*types.Package, error)

// Import implements types.Importer.
func (f ImporterFunc) Import(path string) (*types.Package, error) { return f(path) }

// A Result is what the analysis of a unit yields.
type Result struct {
	finding.Report
	Facts Facts

	// Broken means that the package does not compile.
	Broken bool

	// NeedsCgo means that the result is incomplete, because the types of C were left out.
	NeedsCgo bool
}

// Check analyzes the unit. The types are nil if it does not compile.
func (u *Unit) Check(analyzers []*analysis.Analyzer) (*Result, *types.Package) {
	result := new(Result)
	var files, analyzed []*ast.File
	size := 0
	for _, file := range u.Files {
		if len(file.Text) > MaxFileSize {
			u.fail(result, fmt.Errorf("%s is larger than the limit of %d MB", file.Name, MaxFileSize>>20))
			continue
		}
		parsed, err := parser.ParseFile(u.Fset, file.Name, file.Text, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			u.fail(result, err)
		}
		if files = append(files, parsed); !file.Outline {
			analyzed, size = append(analyzed, parsed), size+len(file.Text)
		}
	}
	if result.Broken {
		return result, nil
	}

	info := newInfo(size)
	config := types.Config{
		Importer: u.Import, Sizes: u.Sizes, GoVersion: u.GoVersion, FakeImportC: true,
		Error: func(err error) {
			// An outline has no bodies, and so leaves imports unused.
			if typeError := err.(types.Error); !typeError.Soft || slices.ContainsFunc(analyzed, func(file *ast.File) bool {
				return file.FileStart <= typeError.Pos && typeError.Pos <= file.FileEnd
			}) {
				u.fail(result, err)
			}
		},
	}
	pkg, _ := config.Check(u.Path, u.Fset, files, info)
	if result.Broken {
		return result, nil
	}
	u.analyze(result, analyzers, &analysis.Pass{
		Fset: u.Fset, Files: analyzed, IgnoredFiles: u.Others, Pkg: pkg, TypesInfo: info, TypesSizes: u.Sizes, Module: u.Module,
	})
	return result, pkg
}

// newInfo sizes the maps for so many bytes of source, since growing them costs as much as filling them.
func newInfo(size int) *types.Info {
	size = min(size, 1<<20)
	return &types.Info{
		Types:        make(map[ast.Expr]types.TypeAndValue, size/12),
		Uses:         make(map[*ast.Ident]types.Object, size/20),
		Defs:         make(map[*ast.Ident]types.Object, size/100),
		Selections:   make(map[*ast.SelectorExpr]*types.Selection, size/100),
		Scopes:       make(map[ast.Node]*types.Scope, size/150),
		Implicits:    map[ast.Node]types.Object{},
		Instances:    map[*ast.Ident]types.Instance{},
		FileVersions: map[*ast.File]string{},
	}
}

func (u *Unit) fail(result *Result, err error) {
	result.Broken = true
	result.Problems = append(result.Problems, Problem(u.ID, u.Dir, err))
}

// Problem describes an error of the parser or the type checker, or any other.
func Problem(id, dir string, err error) finding.Problem {
	problem := finding.Problem{Package: id, Dir: dir, Message: err.Error()}
	var at token.Position
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		at, problem.Message = list[0].Pos, list[0].Msg
	} else if typeError, ok := errors.AsType[types.Error](err); ok {
		at, problem.Message = typeError.Fset.PositionFor(typeError.Pos, false), typeError.Msg
		if !strings.HasSuffix(at.Filename, ".go") || strings.HasSuffix(at.Filename, ".cgo1.go") {
			// The line directives of cgo's output lead to the user's file. The offset does not follow.
			at = typeError.Fset.Position(typeError.Pos)
		}
		problem.UnusedImport = typeError.Soft && strings.HasPrefix(typeError.Msg, `"`) && strings.HasSuffix(typeError.Msg, "and not used")
	}
	problem.File, problem.At = at.Filename, point(at)
	return problem
}

func point(at token.Position) finding.Point {
	return finding.Point{Offset: at.Offset, Line: at.Line, Column: at.Column}
}
