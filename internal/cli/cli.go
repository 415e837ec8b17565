// Package cli is the precisionvet command.
package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/precisionvet/precisionvet/analyzers"
	"github.com/precisionvet/precisionvet/internal/cli/git"
	"github.com/precisionvet/precisionvet/internal/cli/gopls"
	"github.com/precisionvet/precisionvet/internal/driver/load"
	"github.com/precisionvet/precisionvet/internal/driver/schedule"
	"github.com/precisionvet/precisionvet/internal/driver/vet"
)

// Exit statuses.
const (
	clean    = 0
	failed   = 1
	findings = 3
)

// Main runs the command, and returns its exit status.
func Main(args []string) int {
	status, err := dispatch(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Print(usage)
		return clean
	case err != nil:
		fmt.Fprintln(os.Stderr, "precisionvet:", err)
		return failed
	}
	return status
}

func dispatch(args []string) (int, error) {
	inHook := false
	switch command := append(slices.Clone(args), "", ""); {
	case command[0] == "help" && command[1] == "":
		return clean, flag.ErrHelp
	case command[0] == "explain" || command[0] == "help":
		return clean, explain(args[1:])
	case command[0] == "gopls" && command[1] == "install":
		return clean, installGopls(args[2:])
	case command[0] == "hook" && command[1] == "install":
		return clean, installHook(args[2:])
	case command[0] == "hook" && command[1] == "run":
		inHook, args = true, args[2:]
	case command[0] == "gopls" || command[0] == "hook":
		return failed, fmt.Errorf("did you mean: precisionvet %s install", command[0])
	}

	o, err := parseFlags(args)
	switch {
	case err != nil:
		return failed, err
	case o.version:
		fmt.Printf("precisionvet %s, built with %s\n", version(), runtime.Version())
		return clean, nil
	case o.vetVersion != "":
		id, err := schedule.Executable()
		fmt.Printf("precisionvet version devel buildID=%x\n", id)
		return clean, err
	case o.listFlags:
		return clean, listVetFlags(o.flags)
	}
	spareCollector()
	if len(o.args) == 1 && strings.HasSuffix(o.args[0], ".cfg") {
		return clean, vet.Run(o.args[0], vet.Options{Analyzers: o.analyzers, Fix: o.fix, Diff: o.diff, UnsafeFixes: o.unsafeFixes})
	}
	return check(o, inHook)
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func listVetFlags(flags *flag.FlagSet) error {
	type description struct {
		Name  string
		Bool  bool
		Usage string
	}
	names := slices.Clone(vetFlags)
	for _, a := range analyzers.All() {
		names = append(names, a.Name)
	}
	var list []description
	for _, name := range names {
		list = append(list, description{name, true, flags.Lookup(name).Usage})
	}
	return json.NewEncoder(os.Stdout).Encode(list)
}

func explain(args []string) error {
	all := analyzers.All()
	i := slices.IndexFunc(all, func(a *analysis.Analyzer) bool { return slices.Equal(args, []string{a.Name}) })
	if i < 0 {
		var names []string
		for _, a := range all {
			names = append(names, a.Name)
		}
		return errors.New("explain takes one of: " + strings.Join(names, " "))
	}
	fmt.Println(all[i].Name, all[i].Doc)
	return nil
}

func installGopls(args []string) error {
	flags := flag.NewFlagSet("precisionvet gopls install", flag.ContinueOnError)
	target := flags.String("o", "", "write the binary to this `file`, rather than to precisionvet-gopls in GOBIN")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() > 1 {
		return errors.New("usage: precisionvet gopls install [-o FILE] [VERSION]")
	}
	binary, err := gopls.Install(flags.Arg(0), *target, os.Stderr)
	if err == nil {
		fmt.Print(gopls.Settings(binary))
	}
	return err
}

// installHook passes its flags on to the hook.
func installHook(args []string) error {
	args = append([]string{"-staged"}, args...)
	if _, err := parseFlags(args); err != nil {
		return err
	}
	repo, err := git.Open()
	if err != nil {
		return err
	}
	binary, err := os.Executable()
	cwd, cwdErr := workingDirectory("")
	if err := cmp.Or(err, cwdErr); err != nil {
		return err
	}
	command := []string{filepath.ToSlash(binary)}
	// A binary that "go tool" keeps in the build cache does not stay there.
	if cache, _, err := (load.Go{}).Output("env", "GOCACHE"); err == nil && strings.HasPrefix(binary, strings.TrimSpace(string(cache))) ||
		strings.Contains(binary, string(filepath.Separator)+"go-build") {
		module, _ := filepath.Rel(repo.Root, cwd)
		command = []string{"go", "-C", filepath.ToSlash(module), "tool", "precisionvet"}
	}
	path, err := repo.InstallHook(append(command, args...)...)
	if err == nil {
		fmt.Println("installed", path)
	}
	return err
}

// workingDirectory changes to dir, if it is set, and returns the real path, which is the one that git reports.
func workingDirectory(dir string) (string, error) {
	abs, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	real, err := filepath.EvalSymlinks(abs)
	if err != nil {
		return "", err
	}
	return real, cmp.Or(os.Chdir(real), os.Setenv("PWD", real))
}
