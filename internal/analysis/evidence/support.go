package evidence

import (
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/settings"
)

// SupportsTests bears on every kind, unless the user asks for tests to be checked.
var SupportsTests = &Signal{
	Name: "supports-tests", Effect: Lowers, Reason: "the code is a helper for tests, an example or a script",
	Holds: func(p *flow.Package, loss *Loss) bool {
		if settings.Flags.Tests {
			return false
		}
		// A line directive names whatever it likes, so the file's real name counts.
		names := []string{filepath.Base(p.Fset.PositionFor(loss.Node.Pos(), false).Filename)}
		if p.Module != "" {
			names = append(names, strings.Split(strings.TrimPrefix(p.Types.Path(), p.Module), "/")...)
		}
		isSideProgram := p.Types.Name() == "main" && slices.ContainsFunc(names, sideFolder.MatchString)
		return isSideProgram || slices.ContainsFunc(names, isNamedForTests) || takesTesting(p.Enclosing(loss.Node.Pos()).Func)
	},
}

var (
	// supportName matches a folder or a file that is named for tests, like testutil, httptest and e2e.
	supportName = regexp.MustCompile(`^(test(s|ing|ify)?|e2e|acceptance|mocks?|mock_.+|fakes?|.+test(s|ing)?|(.+_)?test_?(utils?|helpers?|suites?|kit|lib|tools?|support))(\.go)?$`)

	// otherName matches the words that only end like those, such as latest and attest.
	otherName = regexp.MustCompile(`((la|con|at|pro|de|fas|grea|shor|back|pen|load|speed)test(s|ing)?|^(tests?|fakes?)\.go|[a-z]test\.go)(\.go)?$`)

	// sideFolder matches a folder of programs that are no part of the product.
	sideFolder = regexp.MustCompile(`^(_?examples?|hack|scripts)$`)
)

func isNamedForTests(name string) bool {
	return supportName.MatchString(name) && !otherName.MatchString(name)
}

func takesTesting(fn *types.Func) bool {
	if fn == nil {
		return false
	}
	for param := range fn.Signature().Params().Variables() {
		if named := model.Named(param.Type()); named != nil && named.Obj().Pkg() != nil {
			if named.Obj().Pkg().Path() == "testing" || named.Obj().Name() == "TestingT" {
				return true
			}
		}
	}
	return false
}
