package directive

import (
	"go/parser"
	"go/token"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/precisionvet/precisionvet/internal/catalog"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]Directive{
		"//precisionvet:ignore a,b\t why  not ": {Verb: Ignore, Names: []string{"a", "b"}, Reason: "why  not"},
		"//precisionvet:ignore a":               {Verb: Ignore, Names: []string{"a"}},
		"//precisionvet:ignore ":                {Verb: Ignore},
		"//precisionvet:approximate a plot":     {Verb: Approximate, Reason: "a plot"},
		"// precisionvet:ignore a why":          {},
		"/*precisionvet:ignore a why*/":         {},
	} {
		if got, ok := Parse(text); ok != (want.Verb != "") || !reflect.DeepEqual(got, want) {
			t.Errorf("Parse(%q) = %+v, %t, want %+v", text, got, ok, want)
		}
	}
}

// Whatever a directive says, Format spells it as one legal comment that says the same.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{"ignore intwidth why", "ignore a,,b", "approximate", "", "ignore\u00a0x y\nvar z int", "ignore x \xff\x00\ufeff\r"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, ok := Parse(prefix + text)
		if !ok || !strings.HasPrefix(text, d.Verb) || !strings.Contains(text, d.Reason) {
			t.Fatalf("got %+v, %t", d, ok)
		}
		line := Format(catalog.Names()[:2], text)
		file, err := parser.ParseFile(token.NewFileSet(), "", "package p\n"+line+"\n", parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		found := In(file)
		if len(found) != 1 || len(file.Decls) > 0 || !slices.Equal(found[0].Names, catalog.Names()[:2]) || Format(catalog.Names()[:2], found[0].Reason) != line {
			t.Errorf("%q reads as %+v", line, found)
		}
	})
}
