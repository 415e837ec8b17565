package analyzers_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

// layers lists the packages from the bottom up. One imports only from the layers below its own.
var layers = []string{
	"api interval syntax directive",
	"flow fix",
	"author",
	"ranges source exact finding",
	"weak",
	"summary",
	"rule",
	"analyzers",
	"unit load git repair output",
	"driver vet gopls",
	"cli",
}

func TestImportsRunOneWay(t *testing.T) {
	const module = "github.com/precisionvet/precisionvet/"
	layer := func(path string) int {
		name, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(path, module), "internal/"), "/")
		return slices.IndexFunc(layers, func(names string) bool { return slices.Contains(strings.Fields(names), name) })
	}
	for line := range strings.Lines(testenv.Must(t, testenv.Root(), nil, "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./internal/...")) {
		paths := strings.Fields(line)
		if strings.HasPrefix(paths[0], module+"internal/tools/") {
			continue // development tools, which the product never imports
		}
		for _, imported := range paths[1:] {
			if strings.HasPrefix(imported, module) && (layer(imported) < 0 || layer(imported) >= layer(paths[0])) {
				t.Errorf("%s imports %s, which is not in a layer below it", paths[0], imported)
			}
		}
	}
}
