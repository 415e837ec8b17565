package load

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"
	"testing"
)

// shape lists the nodes of a file, but for the bodies of functions and the literals that Outline may empty.
func shape(src []byte) ([]string, error) {
	file, err := parser.ParseFile(token.NewFileSet(), "", src, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	var nodes []string
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.BlockStmt:
			return false
		case *ast.CompositeLit:
			// Only an array's length depends on what a literal holds.
			if array, ok := n.Type.(*ast.ArrayType); ok && fmt.Sprintf("%T", array.Len) == "*ast.Ellipsis" {
				nodes = append(nodes, fmt.Sprint(len(n.Elts), " elements"))
			}
			n.Elts = nil
		case *ast.Ident:
			nodes = append(nodes, n.Name)
		case *ast.BasicLit:
			nodes = append(nodes, n.Value)
		}
		nodes = append(nodes, fmt.Sprintf("%T", n))
		return true
	})
	return nodes, nil
}

func FuzzOutline(f *testing.F) {
	for _, seed := range []string{
		"func F() { _ = \"}\" + `{` + string('}') /* } */ // }\n}\nconst C = 1",
		"func F[T interface{ ~int }](x struct{ a int }) interface{ M() } { return nil }",
		"func (t T) M() struct /* c */ { a int `k:\"}\"` } { return }; func Asm()\ntype T struct{ a int }",
		"var A = [...]int{1, 2}\nvar B, C = map[int]int{1: 2}, func() int { return 1 }()",
		"var (\n\tA = []int{1}\n\tB = [...]string{5: \"\\\"\"}\n)\nconst N = len([2]int{1, 2})",
		"var A = [ /**/ ...]int{1, 2}",
		"var A = 1.\nfunc F() { x() }",
		"var A = 1.\ntype T [len([...]int{1, 2})]int",
		"var A struct\n{ a int }\nfunc F() interface // c\n{ M() } { return nil }",
		"func F() [len([...]int{1})]int { return x }\r\nvar A /*\n*/ = '\\''",
	} {
		f.Add([]byte("package p\n" + seed))
	}
	f.Add([]byte("\ufeffpackage p;var A = [...]int{1}"))
	f.Fuzz(func(t *testing.T, src []byte) {
		want, invalid := shape(src)
		for _, values := range []bool{false, true} {
			outline := Outline(src, values)
			if got, err := shape(outline); invalid == nil && !slices.Equal(got, want) {
				t.Errorf("%q has the outline %q: %v", src, outline, err)
			}
		}
	})
}

func TestOutlineDropsBodiesAndComments(t *testing.T) {
	const src = "package p // gone\nvar V = []int{kept}\nfunc F() { gone() }\n"
	if got := string(Outline([]byte(src), false)); strings.Contains(got, "gone") || !strings.Contains(got, "kept") {
		t.Errorf("without values: %q", got)
	}
	if got := string(Outline([]byte(src), true)); strings.Contains(got, "kept") {
		t.Errorf("with values: %q", got)
	}
}
