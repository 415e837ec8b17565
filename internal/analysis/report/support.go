package report

import (
	"go/ast"
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/precisionvet/precisionvet/internal/analysis/model"
)

var (
	// supportName matches a folder or a file that is named for tests, like testutil, httptest and e2e.
	supportName = regexp.MustCompile(`^(test(s|ing|ify)?|e2e|acceptance|mocks?|mock_.+|fakes?|.+test(s|ing)?|(.+_)?test_?(utils?|helpers?|suites?|kit|lib|tools?|support))(\.go)?$`)
	otherName   = regexp.MustCompile(`((la|con|at|pro|de|fas|grea|shor|back|pen|load|speed)test(s|ing)?|^(tests?|fakes?)\.go|[a-z]test\.go)(\.go)?$`)

	// sideFolder matches a folder of programs that are no part of the product.
	sideFolder = regexp.MustCompile(`^(_?examples?|hack|scripts)$`)
)

// supportsTests reports whether a node is in code that is there for tests, as an example or for the build.
func (p *Pass) supportsTests(pass *analysis.Pass, node ast.Node) bool {
	names := []string{filepath.Base(p.Fset.Position(node.Pos()).Filename)}
	if pass.Module != nil && pass.Module.Path != "" {
		below, _ := strings.CutPrefix(pass.Pkg.Path(), pass.Module.Path)
		names = append(names, strings.Split(below, "/")...)
	}
	if slices.ContainsFunc(names, func(name string) bool { return supportName.MatchString(name) && !otherName.MatchString(name) }) {
		return true
	}
	if p.Types.Name() == "main" && slices.ContainsFunc(names, sideFolder.MatchString) {
		return true
	}
	decl := p.Enclosing(node.Pos())
	return decl != nil && decl.Func != nil && slices.ContainsFunc(slices.Collect(decl.Func.Signature().Params().Variables()), func(param *types.Var) bool {
		named := model.Named(param.Type())
		return named != nil && named.Obj().Pkg() != nil && (named.Obj().Pkg().Path() == "testing" || named.Obj().Name() == "TestingT")
	})
}
