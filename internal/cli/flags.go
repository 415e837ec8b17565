package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/precisionvet/precisionvet/analyzers"
	"github.com/precisionvet/precisionvet/internal/settings"
)

const usage = `precisionvet finds Go code that silently changes a value, and repairs it.

usage: precisionvet [flags] [packages or files]   (default: every module below)
       precisionvet why [flags] FILE:LINE | explain PASS[/KIND]
       precisionvet hook install [flags] | gopls install [VERSION]

  -fix               apply the safe fixes
  -diff              print them as a patch instead, and write nothing
  -unsafe-fixes      with -fix or -diff, add the fixes that need review
  -add-ignores       write an ignore directive at each finding
  -new-from-rev REV  report only the findings that REV did not have
  -staged            check what git has staged, and report only there
  -level L           default, strict or audit; wins over precisionvet.toml
  -tests             check tests, their helpers and examples too
  -format F          text, json (or -json), sarif or github
  -statistics        print counts by kind, level and package instead
  -tags LIST, -C DIR as for go build
  -PASS=false        leave a pass out; -PASS runs only those named
  -version           print the version

passes: floatprec boolstring mapstructweak intwidth jsonnumber ctytype
        directives
exit status: 0 clean, 3 findings, 1 something was not analyzed
`

type options struct {
	fix, diff, addIgnores, staged        bool
	json, statistics, version, listFlags bool
	format, since, tags, dir, vetVersion string

	analyzers []*analysis.Analyzer
	args      []string
	flags     *flag.FlagSet
}

// forVet lists the flags that go vet may pass on.
func (o *options) forVet() []*flag.Flag {
	var list []*flag.Flag
	for _, name := range []string{"fix", "diff", "json", "level", "tests", "unsafe-fixes"} {
		list = append(list, o.flags.Lookup(name))
	}
	for _, a := range analyzers.All() {
		list = append(list, o.flags.Lookup(a.Name))
	}
	return list
}

func parseFlags(args []string) (*options, error) {
	flags := flag.NewFlagSet("precisionvet", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	o := &options{flags: flags}
	for name, target := range map[string]*bool{
		"fix": &o.fix, "diff": &o.diff, "unsafe-fixes": &settings.Flags.UnsafeFixes, "add-ignores": &o.addIgnores, "staged": &o.staged,
		"tests": &settings.Flags.Tests, "json": &o.json, "statistics": &o.statistics, "version": &o.version, "flags": &o.listFlags,
	} {
		flags.BoolVar(target, name, false, "see precisionvet -h")
	}
	for name, target := range map[string]*string{"format": &o.format, "new-from-rev": &o.since, "tags": &o.tags, "C": &o.dir, "V": &o.vetVersion} {
		flags.StringVar(target, name, "", "see precisionvet -h")
	}
	flags.Func("level", "see precisionvet -h", settings.SetLevel)
	chosen := map[string]*bool{}
	for _, a := range analyzers.All() {
		chosen[a.Name] = flags.Bool(a.Name, false, "run the "+a.Name+" pass")
	}
	if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
		return nil, err
	} else if err != nil {
		return nil, fmt.Errorf("%w (see precisionvet -h)", err)
	}
	o.args = flags.Args()

	o.choosePasses(chosen)
	if o.json && o.format == "" {
		o.format = "json"
	}
	return o, o.validate()
}

// choosePasses keeps the passes that flags switch on, or if there are none, all that no flag switches off.
func (o *options) choosePasses(chosen map[string]*bool) {
	var on, off []string
	o.flags.Visit(func(f *flag.Flag) {
		switch value, isPass := chosen[f.Name]; {
		case isPass && *value:
			on = append(on, f.Name)
		case isPass:
			off = append(off, f.Name)
		}
	})
	for _, a := range analyzers.All() {
		if slices.Contains(on, a.Name) || len(on) == 0 && !slices.Contains(off, a.Name) {
			o.analyzers = append(o.analyzers, a)
		}
	}
	settings.Flags.Enabled = on
}

func (o *options) validate() error {
	misplaced := slices.IndexFunc(o.args, func(arg string) bool { return strings.HasPrefix(arg, "-") && !strings.HasSuffix(arg, ".go") })
	switch {
	case misplaced >= 0:
		return fmt.Errorf("the flag %s must come before the packages", o.args[misplaced])
	case !slices.Contains([]string{"", "text", "json", "sarif", "github"}, o.format):
		return fmt.Errorf("-format is text, json, sarif or github, not %q", o.format)
	case o.json && o.format != "json":
		return errors.New("-json and -format ask for different formats")
	case o.diff && o.format != "" && o.format != "text":
		return errors.New("-diff prints a patch, and takes no other format")
	case o.statistics && (o.diff || o.format != "" && o.format != "text"):
		return errors.New("-statistics prints a table, and takes no other format")
	case o.addIgnores && o.fix:
		return errors.New("-fix and -add-ignores exclude each other: run -fix first")
	case o.staged && (o.fix || o.addIgnores) && !o.diff:
		return errors.New("-staged never changes a file: run -fix without it, and stage the result")
	case o.staged && len(o.args) > 0:
		return errors.New("-staged finds its files itself, and takes no packages")
	case len(o.analyzers) == 0:
		return errors.New("every pass is switched off")
	}
	return nil
}
