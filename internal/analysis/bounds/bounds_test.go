package bounds_test

import (
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"math/big"
	"testing"

	"golang.org/x/tools/go/ssa"
	"pgregory.net/rapid"

	"github.com/precisionvet/precisionvet/internal/analysis/bounds"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
)

// analyze returns a machine for the source, and the bounds of the arguments of each println by its parenthesis.
func analyze(t rapid.TB, fset *token.FileSet, source string) (*machine, map[token.Pos][]interval.Interval) {
	file, err := parser.ParseFile(fset, "p.go", source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatalf("%v\n%s", err, source)
	}
	info := &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Uses: map[*ast.Ident]types.Object{}, Defs: map[*ast.Ident]types.Object{},
		Scopes: map[ast.Node]*types.Scope{}, FileVersions: map[*ast.File]string{},
	}
	pkg, err := new(types.Config).Check("p", fset, []*ast.File{file}, info)
	if err != nil {
		t.Fatalf("%v\n%s", err, source)
	}
	p := flow.New(fset, pkg, info, types.SizesFor("gc", "amd64"), []*ast.File{file})
	p.Imported = func(types.Object) *flow.Summary { return nil }
	r, bounds := bounds.New(p), map[token.Pos][]interval.Interval{}
	m := &machine{info: info, funcs: map[string]*ast.FuncDecl{}, vars: map[types.Object]constant.Value{}}
	for _, decl := range file.Decls {
		decl := decl.(*ast.FuncDecl)
		m.funcs[decl.Name.Name] = decl
		for _, fn := range p.Functions(p.Declaring(info.Defs[decl.Name].(*types.Func))) {
			for _, block := range fn.Blocks {
				for _, instr := range block.Instrs {
					if call, ok := instr.(*ssa.Call); ok && call.Call.Value.Name() == "println" {
						for _, arg := range call.Call.Args {
							bounds[call.Pos()] = append(bounds[call.Pos()], r.Of(arg, call))
						}
					}
				}
			}
		}
	}
	return m, bounds
}

// checkSound runs F on boundary inputs, and fails if a value lies outside its bounds.
func checkSound(t rapid.TB, source string) {
	fset := token.NewFileSet()
	m, bounds := analyze(t, fset, source)
	for i, a := range boundaries {
		for j := i % 6; j < len(boundaries); j += 6 {
			m.show = func(call *ast.CallExpr, index int, value *big.Int) {
				if got := bounds[call.Lparen][index]; !got.Has(value) {
					t.Fatalf("F(%v, %v): %v: %s is %v, outside %v\n%s", a, boundaries[j], fset.Position(call.Pos()), call.Args[index], value, got, source)
				}
			}
			m.run(a, boundaries[j])
		}
	}
}

func TestBoundsHoldEveryValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkSound(t, generate(t)) })
}

// Bounds that say nothing would be sound too.
func TestGuardsNarrow(t *testing.T) {
	for body, want := range map[string]interval.Interval{
		"if a < 0 || a > 255 { return }; println(a)":                interval.Of(0, 255),
		"if ok := a > 0 && a < 9; ok { println(a) }":                interval.Of(1, 8),
		"if int64(int8(a)) == a { println(a) }":                     interval.Of(-128, 127),
		"if uint64(a) < 10 { println(a) }":                          interval.Of(0, 9),
		"if a>>8 == 0 { println(a) }":                               interval.Of(0, 255),
		"if a >= 0 && a < 5 { func() { println(a) }() }":            interval.Of(0, 4),
		"if a >= 0 && b >= 0 && b <= 7 && a < b { println(a * 2) }": interval.Of(0, 12),
		"println(min(max(a, -1), 3))":                               interval.Of(-1, 3),
	} {
		source := "package p\nfunc F(a, b int64) {\n" + body + "\n}"
		_, bounds := analyze(t, token.NewFileSet(), source)
		if len(bounds) != 1 {
			t.Errorf("%s: got %v, want one println", body, bounds)
		}
		for _, got := range bounds {
			if got[0].String() != want.String() {
				t.Errorf("%s: got %v, want %v", body, got[0], want)
			}
		}
	}
}

func TestBoundsThatWereUnsound(t *testing.T) {
	for _, body := range []string{
		"if uint64(int32(b)) == b { println(b) }",
		"a = 1; func() { a = 2 }(); println(a)",
		"if a < 5 { func() { a = 9 }(); println(a) }",
		"ok := a > 0 && a < 5; a = 9; if ok { println(a) }; func() { println(a) }()",
		"a = 1; for b < 9 { func() { println(a); a = 2 }() }",
	} {
		checkSound(t, "package p\nfunc F(a int64, b uint64) {\n"+body+"\n}")
	}
}
