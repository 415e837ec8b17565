package cli

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"

	"github.com/precisionvet/precisionvet"
	"github.com/precisionvet/precisionvet/internal/driver/load"
)

// runRebuilt hands the command line to a copy of this program that a newer Go has built. The
// user cannot always rebuild it: pre-commit builds a hook with the installed Go, whatever go.mod asks for.
func runRebuilt(tooOld *load.TooOldError, dir string, args []string) (int, error) {
	fmt.Fprintf(os.Stderr, "precisionvet: built with %s, so this runs a copy built with %s\n", runtime.Version(), tooOld.Toolchain)
	binary, err := rebuild(tooOld.Toolchain)
	if err != nil {
		return failed, fmt.Errorf("%w\nthe copy could not be built: %w", tooOld, err)
	}
	cmd := exec.Command(binary, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, os.Stdout, os.Stderr
	err = cmd.Run()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.Exited() {
		return exit.ExitCode(), nil
	}
	return clean, err
}

// rebuild returns the path of a binary in go's build cache, where later runs find it again.
func rebuild(toolchain string) (string, error) {
	dir, err := os.MkdirTemp("", "precisionvet-rebuild-")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if err := os.CopyFS(dir, precisionvet.Source); err != nil {
		return "", err
	}
	builder := load.Go{
		Dir: dir, Unset: []string{"GOOS", "GOARCH"},
		// With -trimpath, the directory is no part of the cache's key.
		Set: []string{"GOTOOLCHAIN=" + toolchain, "GOWORK=off", "GOFLAGS=-trimpath -buildvcs=false"},
	}
	const command = "github.com/precisionvet/precisionvet/cmd/precisionvet"
	if _, _, err := builder.Output("mod", "edit", "-tool="+command); err != nil {
		return "", err
	}
	out, _, err := builder.Output("tool", "-n", command)
	return strings.TrimSpace(string(out)), err
}
