package analyzers_test

import (
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

// layers lists the packages from the bottom up. One imports only from the layers below its own,
// so no pass imports another, and the analysis never imports a driver.
var layers = []string{
	"catalog",
	"settings",

	"analysis/model analysis/interval analysis/syntax analysis/directive",
	"analysis/evaluate",
	"analysis/flow analysis/fix",
	"analysis/bounds analysis/evidence",
	"analysis/paths analysis/candidates",
	"analysis/weakdecode",
	"analysis/facts",
	"analysis/report",
	"analyzers/*",
	"analyzers . analyzers/*/cmd/*",

	"driver/finding",
	"driver/typecheck driver/load driver/apply driver/output",
	"driver/schedule driver/vet",
	"cli/git cli/gopls",
	"cli golangci",
	"cmd/precisionvet",
}

const module = "github.com/precisionvet/precisionvet"

// layerOf returns -1 for a package that is in no layer.
func layerOf(importPath string) int {
	name := strings.TrimPrefix(strings.Replace(importPath, module, ".", 1), "./")
	name = strings.TrimPrefix(name, "internal/")
	for i, layer := range layers {
		if slices.ContainsFunc(strings.Fields(layer), func(pattern string) bool { return must(path.Match(pattern, name)) }) {
			return i
		}
	}
	return -1
}

func TestImportsRunOneWay(t *testing.T) {
	listing := testenv.Must(t, testenv.Root(), nil, "go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`,
		"./cmd/...", "./analyzers/...", "./golangci")
	for line := range strings.Lines(listing) {
		paths := strings.Fields(line)
		for _, imported := range paths[1:] {
			if strings.HasPrefix(imported, module) && (layerOf(imported) < 0 || layerOf(imported) >= layerOf(paths[0])) {
				t.Errorf("%s imports %s, which is not in a layer below it", paths[0], imported)
			}
		}
	}
}
