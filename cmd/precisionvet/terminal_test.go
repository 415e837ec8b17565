//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

func startOnTerminal(t *testing.T, dir string, env ...string) (*exec.Cmd, *os.File) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), testenv.Binary(t))
	cmd.Dir = dir
	cmd.Env = append(append(cmd.Environ(), "TERM=xterm", "NO_COLOR="), env...)
	terminal, err := pty.Start(cmd)
	must(t, err)
	t.Cleanup(func() { _ = terminal.Close() })
	return cmd, terminal
}

func TestTerminal(t *testing.T) {
	t.Parallel()
	screen := func(source string, env ...string) string {
		cmd, terminal := startOnTerminal(t, module(t, map[string]string{"a.go": source}), env...)
		// On Linux the end of a terminal's output is an error.
		out, _ := io.ReadAll(terminal)
		_ = cmd.Wait()
		// A slow machine shows progress, and erases it.
		shown := strings.Split(string(out), "\r\x1b[K")
		return strings.ReplaceAll(shown[len(shown)-1], "\r\n", "\n")
	}
	source := lossy("m", "Parse")
	plain := screen(source, "NO_COLOR=1")
	for _, want := range []string{"a.go:10:9: ", "\n   10 | return uint32(n), nil\n      |        ^^^^^^^^^\n      1. a.go:10:", "fix: ", "\n1 finding: 1 safe fix (-fix)\n"} {
		if !strings.Contains(plain, want) || strings.Contains(plain, "\x1b") {
			t.Errorf("with NO_COLOR, want %q and no escapes in %q", want, plain)
		}
	}
	if got := screen(source); !strings.Contains(got, "return \x1b[1;31muint32(n)\x1b[0m, nil") {
		t.Errorf("the expression is not in color: %q", got)
	}
	if got := screen(source, "TERM=dumb"); strings.Count(got, "\n") != 1 || strings.Contains(got, "\x1b") {
		t.Errorf("a dumb terminal gets %q", got)
	}
	if got := screen("package m\n"); got != "no findings in 1 package\n" {
		t.Errorf("a clean run prints %q", got)
	}
	if got := screen(reencoding("m", "Copy")); got != "no findings in 1 package; 1 more with -level=strict\n" {
		t.Errorf("a run that is clean only at its level prints %q", got)
	}
}

func TestCtrlCStopsARunThatShowsProgress(t *testing.T) {
	t.Parallel()
	// go waits for ever to read its settings from a pipe that nobody writes to.
	pipe := filepath.Join(t.TempDir(), "env")
	must(t, syscall.Mkfifo(pipe, 0o600))
	cmd, terminal := startOnTerminal(t, module(t, layered(1)), "GOENV="+pipe)
	if shown, _ := bufio.NewReader(terminal).ReadString('s'); !strings.HasSuffix(shown, "loading packages") {
		t.Errorf("the progress is %q", shown)
	}
	_, err := terminal.WriteString("\x03")
	must(t, err)
	_, _ = io.Copy(io.Discard, terminal)
	_ = cmd.Wait()
	if cmd.ProcessState.Sys().(syscall.WaitStatus).Signal() != syscall.SIGINT {
		t.Errorf("the run ended with %v", cmd.ProcessState)
	}
}
