package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

func TestMain(m *testing.M) { os.Exit(testenv.Main(m)) }

const goMod = "module m\n\ngo 1.24\n"

// lossy is a file with one finding, at 10:9, whose safe fix adds a check with the words "does not fit".
func lossy(pkg, function string) string {
	return fmt.Sprintf(`package %s

import "errors"

func %s(v interface{}) (uint32, error) {
	n, ok := v.(int64)
	if !ok {
		return 0, errors.ErrUnsupported
	}
	return uint32(n), nil
}
`, pkg, function)
}

// TestScripts runs testdata/*.txtar. A script without a go.mod is in the module m.
func TestScripts(t *testing.T) {
	binary := testenv.Binary(t)
	inherited := strings.Fields("GOCACHE GOPATH GOROOT CGO_ENABLED CC")
	values := strings.Split(testenv.Must(t, "", nil, "go", append([]string{"env"}, inherited...)...), "\n")
	testscript.Run(t, testscript.Params{
		Dir: "testdata", RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			for i, name := range inherited {
				env.Setenv(name, values[i])
			}
			env.Setenv("PATH", filepath.Dir(binary)+string(os.PathListSeparator)+env.Getenv("PATH"))
			env.Vars = append(env.Vars, "GOPROXY=off", "GOTOOLCHAIN=local", "GOENV=off", "HOME="+os.Getenv("HOME"),
				"GIT_CONFIG_GLOBAL="+os.DevNull, "BINARY="+binary, "PRECISIONVET_CACHE="+filepath.Join(env.WorkDir, ".cache"))
			if _, err := os.Stat(filepath.Join(env.WorkDir, "go.mod")); err == nil {
				return nil
			}
			return os.WriteFile(filepath.Join(env.WorkDir, "go.mod"), []byte(goMod), 0o644)
		},
		Condition: func(name string) (bool, error) {
			if name != "cgo" {
				return false, fmt.Errorf("unknown condition %s", name)
			}
			_, err := exec.LookPath(values[4])
			return values[3] == "1" && err == nil && runtime.GOOS != "windows", nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "cached": cached, "lossy": writeLossy, "edit": edit,
		},
	})
}

// exits STATUS ARGS... runs the command, and checks its exit status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec(ts.Getenv("BINARY"), args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// cached is exits, and checks that the output is the same without the cache, with it, and with it again.
func cached(ts *testscript.TestScript, neg bool, args []string) {
	var outputs []string
	dir := ts.Getenv("PRECISIONVET_CACHE")
	for _, setting := range []string{"off", dir, dir} {
		ts.Setenv("PRECISIONVET_CACHE", setting)
		exits(ts, neg, args)
		outputs = append(outputs, ts.ReadFile("stdout")+ts.ReadFile("stderr"))
	}
	if outputs[1] != outputs[0] || outputs[2] != outputs[0] {
		ts.Fatalf("the cache changed the output")
	}
}

// lossy FILE PACKAGE [FUNCTION] writes a file with one finding.
func writeLossy(ts *testscript.TestScript, _ bool, args []string) {
	name := ts.MkAbs(args[0])
	ts.Check(os.MkdirAll(filepath.Dir(name), 0o755))
	ts.Check(os.WriteFile(name, []byte(lossy(args[1], append(args, "Parse")[2])), 0o644))
}

// edit FILE OLD NEW replaces text, in which \n is a newline. It keeps the file's time, so that only the content shows the edit.
func edit(ts *testscript.TestScript, _ bool, args []string) {
	name, text := ts.MkAbs(args[0]), ts.ReadFile(args[0])
	unescape := strings.NewReplacer(`\n`, "\n").Replace
	if !strings.Contains(text, unescape(args[1])) {
		ts.Fatalf("%s lacks %q", args[0], args[1])
	}
	info, err := os.Stat(name)
	ts.Check(err)
	ts.Check(os.WriteFile(name, []byte(strings.Replace(text, unescape(args[1]), unescape(args[2]), 1)), 0o644))
	ts.Check(os.Chtimes(name, info.ModTime(), info.ModTime()))
}
