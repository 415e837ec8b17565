// Package testenv gives tests the real binary and the real tools.
package testenv

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
)

// Root returns the directory of this module.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..")
}

var scratch string

// Main runs a package's tests with a cache of their own, and cleans up. Call it from TestMain.
func Main(m *testing.M) int {
	var err error
	if scratch, err = os.MkdirTemp("", "precisionvet-test-"); err == nil {
		defer func() { _ = os.RemoveAll(scratch) }()
		err = os.Setenv("PRECISIONVET_CACHE", filepath.Join(scratch, "cache"))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return m.Run()
}

var build = sync.OnceValues(func() (string, error) {
	binary := filepath.Join(scratch, "bin", "precisionvet")
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	cmd := exec.Command("go", "build", "-buildvcs=false", "-o", binary, "./cmd/precisionvet")
	cmd.Dir = Root()
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, out)
	}
	return binary, nil
})

// Binary builds the command once, and returns its path.
func Binary(t testing.TB) string {
	t.Helper()
	binary, err := build()
	if err != nil {
		t.Fatal(err)
	}
	return binary
}

// Slow skips a test that downloads or builds a large program, unless PRECISIONVET_TEST_ALL is set.
func Slow(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("PRECISIONVET_TEST_ALL") == "" {
		t.Skipf("skipped %s: set PRECISIONVET_TEST_ALL=1 to include it", what)
	}
}

// Need returns the path of a program. Without it the test is skipped, or fails if PRECISIONVET_TEST_ALL is set.
func Need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		Slow(t, "a test that needs "+program)
		t.Fatal(err)
	}
	return path
}

// An Outcome is what a program printed, and its exit status.
type Outcome struct {
	Stdout, Stderr string
	Status         int
}

// Run runs a program in dir, with env added to the environment.
func Run(t testing.TB, dir string, env []string, program string, args ...string) Outcome {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	var stdout, stderr bytes.Buffer
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &stdout, &stderr
	cmd.Env = append(cmd.Environ(), env...)
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return Outcome{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// Must is Run for a program that has to succeed. It returns the standard output.
func Must(t testing.TB, dir string, env []string, program string, args ...string) string {
	t.Helper()
	outcome := Run(t, dir, env, program, args...)
	if outcome.Status != 0 {
		t.Fatalf("%s %q: exit status %d\n%s%s", filepath.Base(program), args, outcome.Status, outcome.Stdout, outcome.Stderr)
	}
	return outcome.Stdout
}

// Write creates files under dir, with their directories.
func Write(t testing.TB, dir string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
}
