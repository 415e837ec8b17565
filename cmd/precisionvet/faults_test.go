//go:build unix

package main

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

// A fixing is a module before and after a -fix that nothing disturbs.
type fixing struct {
	names         []string
	before, after map[string]string
}

func newFixing(t *testing.T, files map[string]string) fixing {
	t.Helper()
	dir := module(t, files)
	testenv.Must(t, dir, nil, testenv.Binary(t), everyFix("-fix")...)
	f := fixing{before: files, after: map[string]string{}}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if f.after[name] = read(t, dir, name); f.after[name] != files[name] {
			f.names = append(f.names, name)
		}
	}
	return f
}

// check asserts that each file in dir is the old or the new one, that the code builds,
// and that another run finishes the work. It reports whether the work was half done.
func (f fixing) check(t *testing.T, dir string) (partial bool) {
	t.Helper()
	fixed := 0
	for name, before := range f.before {
		if got := read(t, dir, name); got != before {
			if fixed++; got != f.after[name] {
				t.Fatalf("%s is neither old nor new:\n%s", name, got)
			}
		}
	}
	testenv.Must(t, dir, nil, "go", "build", "./...")
	testenv.Must(t, dir, nil, testenv.Binary(t), everyFix("-fix")...)
	return 0 < fixed && fixed < len(f.names)
}

func leftovers(dir string) []string {
	names, _ := filepath.Glob(filepath.Join(dir, "*", ".precisionvet-*"))
	return names
}

func TestKilledFixLeavesCodeThatBuilds(t *testing.T) {
	f, random, partial := newFixing(t, layered(4)), rand.New(rand.NewPCG(7, 7)), 0
	const rounds = 10
	for round := range rounds {
		dir, signal := module(t, f.before), []syscall.Signal{syscall.SIGKILL, syscall.SIGINT}[round%2]
		// Writing is a small part of a run, so the signal waits for some file to change.
		watched := f.names[random.IntN(len(f.names))]
		cmd := exec.CommandContext(t.Context(), testenv.Binary(t), everyFix("-fix")...)
		cmd.Dir = dir
		must(t, cmd.Start())
		ended := make(chan bool, 1)
		go func() { ended <- cmd.Wait() == nil }()
		for len(ended) == 0 && read(t, dir, watched) == f.before[watched] {
		}
		_ = cmd.Process.Signal(signal)
		<-ended

		if names := leftovers(dir); signal == syscall.SIGINT && len(names) > 0 {
			t.Errorf("Ctrl-C left %s", names)
		}
		if f.check(t, dir) {
			partial++
		}
	}
	t.Logf("%d of %d signals came between two writes", partial, rounds)
}

// withBulk makes one file far larger than the others.
func withBulk(files map[string]string, name string) map[string]string {
	files[name] += strings.Repeat("\n// Bulk.\n", 20_000)
	return files
}

func TestFixUnderAFileSizeLimit(t *testing.T) {
	t.Parallel()
	f := newFixing(t, withBulk(layered(1), "p1/parse.go"))
	for _, blocks := range []int{0, 1, 100} {
		dir := module(t, f.before)
		got := testenv.Run(t, dir, nil, "sh", "-c", fmt.Sprintf(`ulimit -f %d && exec "$0" -fix -unsafe-fixes`, blocks), testenv.Binary(t))
		if got.Status != 1 || !strings.Contains(got.Stderr, "file too large") {
			t.Errorf("with %d blocks: %+v", blocks, got)
		}
		f.check(t, dir)
	}
}

func TestDiskFaults(t *testing.T) {
	t.Parallel()
	// onDisk runs a script with a small disk at $DISK, which only the script sees.
	onDisk := func(dir, script string) testenv.Outcome {
		return testenv.Run(t, dir, []string{"DISK=" + t.TempDir(), "BINARY=" + testenv.Binary(t), "LC_ALL=C"},
			"unshare", "-rm", "sh", "-ec", `mount -t tmpfs -o size=4m none "$DISK"; `+script)
	}
	if _, err := exec.LookPath("unshare"); err != nil || onDisk("", "true").Status != 0 {
		t.Skip("needs a mount namespace for a small disk")
	}

	random, page := rand.New(rand.NewPCG(3, 3)), os.Getpagesize()
	for round := range 3 {
		// There is room for every file but one.
		bulky := fmt.Sprintf("p%d/copy%c.go", 1+random.IntN(2), 'A'+random.IntN(3))
		f := newFixing(t, withBulk(layered(2), bulky))
		dir := module(t, f.before)
		got := onDisk(dir, fmt.Sprintf(`cp -R . "$DISK"; cat /dev/zero >"$DISK/fill" 2>/dev/null || truncate -s -%d "$DISK/fill"
			"$BINARY" -C "$DISK" -fix -unsafe-fixes || status=$?; cp -R "$DISK"/p* .; exit $status`, round*page))
		if got.Status != 1 || !strings.HasSuffix(got.Stderr, "no space left on device\n") || strings.Count(got.Stderr, "\n") != 1 || len(leftovers(dir)) > 0 {
			t.Errorf("with %d free pages: %+v, left %s", round, got, leftovers(dir))
		}
		t.Logf("%d free pages, large %s: half done: %t", round, bulky, f.check(t, dir))
	}

	dir := module(t, layered(2))
	want := testenv.Run(t, dir, nil, testenv.Binary(t))
	for name, trouble := range map[string]string{"full": `cat /dev/zero >"$DISK/fill" 2>/dev/null || true`, "read-only": `mount -o remount,ro "$DISK"`} {
		got := onDisk(dir, `export PRECISIONVET_CACHE="$DISK"; "$BINARY" ./p0; `+trouble+`; "$BINARY"`)
		if got != want {
			t.Errorf("with a %s cache: got %+v, want %+v", name, got, want)
		}
	}
}
