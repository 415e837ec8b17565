package flow_test

import (
	"go/types"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/ssa"
	"golang.org/x/tools/go/ssa/ssautil"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
)

// instructions spells a function and its closures.
func instructions(fn *ssa.Function) (lines []string) {
	for _, block := range fn.Blocks {
		for _, instr := range block.Instrs {
			// A stand-in is another package to go/ssa, which then spells out the path of the real one.
			lines = append(lines, strings.ReplaceAll(instr.String(), fn.Pkg.Pkg.Path()+".", ""))
		}
	}
	for _, closure := range fn.AnonFuncs {
		lines = append(lines, instructions(closure)...)
	}
	return lines
}

// TestDeclarationBuildsAsInItsPackage compares each function with what go/ssa makes of it in the documented way.
// The packages have closures, generics, embedded interfaces and range-over-func loops.
func TestDeclarationBuildsAsInItsPackage(t *testing.T) {
	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadSyntax}, "text/template", "slices", "go/types", "math/big")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal(err)
	}
	program, _ := ssautil.Packages(loaded, ssa.BareInits)
	program.Build()
	compared := 0
	for _, pkg := range loaded {
		p := flow.New(pkg.Fset, pkg.Types, pkg.TypesInfo, pkg.TypesSizes, pkg.Syntax)
		for _, obj := range pkg.TypesInfo.Defs {
			fn, ok := obj.(*types.Func)
			if !ok || fn.Name() == "init" || fn.Name() == "_" || p.Body(fn) == nil {
				continue
			}
			compared++
			if got, want := instructions(p.Body(fn)), instructions(program.FuncValue(fn)); !slices.Equal(got, want) {
				t.Fatalf("%s is built as\n%s\nand in its package as\n%s", fn.FullName(), strings.Join(got, "\n"), strings.Join(want, "\n"))
			}
		}
	}
	if compared < 1000 {
		t.Errorf("only %d functions were compared", compared)
	}
}
