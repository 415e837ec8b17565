package analyzers_test

import (
	"go/doc/comment"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/precisionvet/precisionvet/analyzers"
	"github.com/precisionvet/precisionvet/internal/catalog"
	"github.com/precisionvet/precisionvet/internal/testenv"
)

// An entry is what a manual says of one kind.
type entry struct {
	example    string
	paragraphs []string
}

func entriesOf(manual string) (kinds []string, entries map[string]*entry) {
	entries = map[string]*entry{"": {}}
	kind, printer := "", &comment.Printer{TextWidth: -1}
	for _, block := range new(comment.Parser).Parse(manual).Content {
		text := strings.TrimSpace(string(printer.Text(&comment.Doc{Content: []comment.Block{block}})))
		switch block := block.(type) {
		case *comment.Heading:
			kind = strings.TrimPrefix(text, "# ")
			kinds, entries[kind] = append(kinds, kind), new(entry)
		case *comment.Code:
			if entries[kind].example == "" {
				entries[kind].example = block.Text
			}
		default:
			entries[kind].paragraphs = append(entries[kind].paragraphs, text)
		}
	}
	return kinds, entries
}

var exampleImports = map[string]string{
	"big": "math/big", "json": "encoding/json", "fmt": "fmt", "strconv": "strconv", "math": "math", "reflect": "reflect", "time": "time", "os": "os",
	"errors": "errors", "strings": "strings", "decimal": "github.com/shopspring/decimal", "mapstructure": "github.com/go-viper/mapstructure/v2",
	"viper": "github.com/spf13/viper", "cty": "github.com/zclconf/go-cty/cty", "convert": "github.com/zclconf/go-cty/cty/convert",
	"yaml": "gopkg.in/yaml.v3", "typeexpr": "github.com/hashicorp/hcl/v2/ext/typeexpr", "hcl": "github.com/hashicorp/hcl/v2",
	"store": "fixtures/store",
}

// store is the other package of the user's, for the examples that need one.
const store = `package store

import "encoding/json"

func Load(doc []byte) (fields map[string]any) {
	_ = json.Unmarshal(doc, &fields)
	return fields
}
`

func asPackage(example string) string {
	source := "package example\n\n"
	for _, name := range slices.Sorted(maps.Keys(exampleImports)) {
		if regexp.MustCompile(`[^.\w]` + name + `\.[A-Z]`).MatchString(example) {
			source += "import " + name + ` "` + exampleImports[name] + "\"\n"
		}
	}
	return source + "\n" + example
}

// TestManuals holds every kind to an entry with the same parts, whose example compiles and is reported as that kind.
func TestManuals(t *testing.T) {
	t.Parallel()
	dir, files := t.TempDir(), map[string]string{"store/store.go": store}
	for _, name := range []string{"go.mod", "go.sum"} {
		files[name] = string(must(os.ReadFile(filepath.Join(fixtures, name))))
	}
	var wanted []string
	for _, a := range analyzers.All() {
		kinds, entries := entriesOf(a.Doc)
		listed := catalog.Passes[slices.IndexFunc(catalog.Passes, func(pass catalog.Pass) bool { return pass.Name == a.Name })].Kinds
		if !slices.Equal(kinds, listed) {
			t.Errorf("the manual of %s has %v, and the catalog %v", a.Name, kinds, listed)
		}
		for _, kind := range kinds {
			for _, part := range []string{"Fix:", "Safe:", "Level:"} {
				if !slices.ContainsFunc(entries[kind].paragraphs, func(text string) bool { return strings.HasPrefix(text, part) }) {
					t.Errorf("%s/%s has no paragraph %q", a.Name, kind, part)
				}
			}
			files[a.Name+"/"+kind+"/example.go"], wanted = asPackage(entries[kind].example), append(wanted, a.Name+"/"+kind)
		}
	}
	testenv.Write(t, dir, files)
	outcome := testenv.Run(t, dir, nil, testenv.Binary(t), "-level=strict", "-diff", "-unsafe-fixes", "./...")
	if outcome.Status != 3 {
		t.Fatalf("%+v", outcome)
	}
	for _, name := range wanted {
		if !regexp.MustCompile(`(?m)^` + name + `/example.go:.*\(` + name + `\)$`).MatchString(filepath.ToSlash(outcome.Stderr)) {
			t.Errorf("the example of %s is not reported as such:\n%s", name, files[name+"/example.go"])
		}
	}
}
