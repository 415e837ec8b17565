package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/precisionvet/precisionvet/analyzers"
	"github.com/precisionvet/precisionvet/internal/driver/output"
	"github.com/precisionvet/precisionvet/internal/settings"
)

// explain prints the manual of a "pass" or a "pass/kind".
func explain(args []string) error {
	var passes []string
	for _, a := range analyzers.All() {
		passes = append(passes, a.Name)
	}
	takes := "explain takes one of: " + strings.Join(passes, " ") + ", or a PASS/KIND"
	if len(args) != 1 {
		return errors.New(takes)
	}
	if err := settings.CheckName(args[0]); err != nil {
		return fmt.Errorf("%w\n%s", err, takes)
	}
	pass, kind, hasKind := strings.Cut(args[0], "/")
	for _, a := range analyzers.All() {
		switch {
		case a.Name == pass && hasKind:
			fmt.Printf("%s\n\n%s\n", args[0], output.KindManual(a, kind))
		case a.Name == pass:
			fmt.Println(a.Name, a.Doc)
		}
	}
	return nil
}
