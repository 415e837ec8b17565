package cli

import (
	"flag"
	"os"
	"regexp"
	"testing"
)

func TestEveryFlagIsDocumented(t *testing.T) {
	reference, err := os.ReadFile("../../docs/command.md")
	if err != nil {
		t.Fatal(err)
	}
	o, err := parseFlags(nil)
	if err != nil {
		t.Fatal(err)
	}
	o.flags.VisitAll(func(f *flag.Flag) {
		// Only go vet uses these.
		if f.Name == "V" || f.Name == "flags" {
			return
		}
		if !regexp.MustCompile(`[ -]` + f.Name + `\s|-` + f.Name + `\)`).MatchString(usage) {
			t.Errorf("-h lacks -%s", f.Name)
		}
		if !regexp.MustCompile("`-?" + f.Name + "[` ]").Match(reference) {
			t.Errorf("the command reference lacks -%s", f.Name)
		}
	})
}
