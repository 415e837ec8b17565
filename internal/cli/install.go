package cli

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/precisionvet/precisionvet/internal/cli/git"
	"github.com/precisionvet/precisionvet/internal/cli/gopls"
	"github.com/precisionvet/precisionvet/internal/driver/load"
	"github.com/precisionvet/precisionvet/internal/settings"
)

func installGopls(args []string) error {
	flags := flag.NewFlagSet("precisionvet gopls install", flag.ContinueOnError)
	target := flags.String("o", "", "write the binary to this `file`, rather than to precisionvet-gopls in GOBIN")
	level := flags.String("level", "", "always report at this `level`, whatever precisionvet.toml says")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() > 1 {
		return errors.New("usage: precisionvet gopls install [-o FILE] [-level LEVEL] [VERSION]")
	}
	if *level != "" {
		if err := settings.SetLevel(*level); err != nil {
			return err
		}
	}
	binary, err := gopls.Install(flags.Arg(0), *target, *level, os.Stderr)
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
	program, err := programForHook(repo)
	if err != nil {
		return err
	}
	return repo.InstallHook(program+" "+git.Quote(args...), os.Stdout)
}

// programForHook spells this program for the shell.
func programForHook(repo *git.Repo) (string, error) {
	binary, err := os.Executable()
	if err != nil {
		return "", err
	}
	if !isInBuildCache(binary) {
		return git.Quote(filepath.ToSlash(binary)), nil
	}
	cwd, err := workingDirectory("")
	if err != nil {
		return "", err
	}
	module, err := filepath.Rel(repo.Root, cwd)
	if err != nil {
		return "", err
	}
	// go may fetch modules, and so must not see git's variables. The hook itself needs them.
	unset := "unset " + strings.Join(load.RepositoryVariables, " ")
	locate := git.Quote("go", "-C", filepath.ToSlash(module), "tool", "-n", "precisionvet")
	return fmt.Sprintf(`"$(%s; %s)" %s`, unset, locate, git.Quote("-C", filepath.ToSlash(module))), nil
}

// isInBuildCache reports whether "go tool" has built a binary, which then does not stay where it is.
func isInBuildCache(binary string) bool {
	if strings.Contains(binary, string(filepath.Separator)+"go-build") {
		return true
	}
	cache, _, err := load.Go{}.Output("env", "GOCACHE")
	return err == nil && strings.HasPrefix(binary, strings.TrimSpace(string(cache)))
}
