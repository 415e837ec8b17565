// Package cli is the precisionvet command.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strings"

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
	var words [2]string
	copy(words[:], args)
	switch command, subcommand := words[0], words[1]; {
	case command == "help" && subcommand == "":
		return clean, flag.ErrHelp
	case command == "explain" || command == "help":
		return clean, explain(args[1:])
	case command == "gopls" && subcommand == "install":
		return clean, installGopls(args[2:])
	case command == "hook" && subcommand == "install":
		return clean, installHook(args[2:])
	case command == "hook" && subcommand == "run":
		return run(checkForHook, args[2:], args)
	case command == "gopls" || command == "hook":
		return failed, fmt.Errorf("did you mean: precisionvet %s install", command)
	case command == "why":
		return run(why, args[1:], args)
	}
	return run(check, args, args)
}

// run does work on some packages, unless the flags ask for something else.
func run(work func(*options) (int, error), args, commandLine []string) (int, error) {
	o, err := parseFlags(args)
	switch {
	case err != nil:
		return failed, err
	case o.version:
		fmt.Printf("precisionvet %s, built with %s\n", version(), runtime.Version())
		return clean, nil
	case o.vetVersion != "":
		id, err := schedule.Executable()
		if err != nil {
			return failed, err
		}
		return clean, vet.PrintVersion(os.Stdout, id[:])
	case o.listFlags:
		return clean, vet.PrintFlags(os.Stdout, o.forVet())
	}
	spareCollector()
	if len(o.args) == 1 && strings.HasSuffix(o.args[0], ".cfg") {
		return clean, vet.Run(o.args[0], vet.Options{Analyzers: o.analyzers, Fix: o.fix, Diff: o.diff, JSON: o.json})
	}
	started, err := os.Getwd()
	if err != nil {
		return failed, err
	}
	status, err := work(o)
	if tooOld, ok := errors.AsType[*load.TooOldError](err); ok {
		return runRebuilt(tooOld, started, commandLine)
	}
	return status, err
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
