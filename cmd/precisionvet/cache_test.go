package main

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

func filesIn(t *testing.T, dir string) []string {
	t.Helper()
	var names []string
	must(t, filepath.WalkDir(dir, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	}))
	return names
}

func TestATroubledCacheCostsOnlyTime(t *testing.T) {
	t.Parallel()
	binary, dir := testenv.Binary(t), module(t, layered(3))
	run := func(t *testing.T, cache string) testenv.Outcome {
		return testenv.Run(t, dir, []string{"PRECISIONVET_CACHE=" + cache}, binary)
	}
	want := run(t, "off")
	if want.Status != 3 {
		t.Fatalf("without a cache: %+v", want)
	}
	if _, err := os.Stat(filepath.Join(dir, "off")); err == nil {
		t.Error("off was taken for a directory")
	}
	same := func(t *testing.T, cache string) {
		if got := run(t, cache); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}

	t.Run("runs at once", func(t *testing.T) {
		cache := t.TempDir()
		var group sync.WaitGroup
		for range 3 {
			group.Go(func() { same(t, cache) })
		}
		group.Wait()
		same(t, cache)
	})
	t.Run("corrupt", func(t *testing.T) {
		cache, random := t.TempDir(), rand.New(rand.NewPCG(1, 1))
		same(t, cache)
		for range 5 {
			for _, name := range filesIn(t, cache) {
				switch data := []byte(read(t, name)); random.IntN(6) {
				case 0:
					must(t, os.Remove(name))
				case 1:
					must(t, os.Truncate(name, int64(len(data)/2)))
				case 2:
					if len(data) > 0 {
						data[random.IntN(len(data))] ^= 1
						must(t, os.WriteFile(name, data, 0o644))
					}
				}
			}
			same(t, cache)
		}
	})
	t.Run("read-only", func(t *testing.T) {
		if os.Geteuid() == 0 {
			t.Skip("modes do not bind root; TestDiskFaults mounts a read-only cache")
		}
		cache := t.TempDir()
		same(t, cache)
		subdirs, _ := filepath.Glob(filepath.Join(cache, "??"))
		for i, name := range filesIn(t, cache) {
			if must(t, os.Chmod(name, 0o444)); i%2 == 0 {
				must(t, os.Remove(name))
			}
		}
		for _, name := range append(subdirs, cache) {
			must(t, os.Chmod(name, 0o555))
			defer func() { must(t, os.Chmod(name, 0o755)) }()
		}
		same(t, cache)
	})
	t.Run("not a directory", func(t *testing.T) { same(t, filepath.Join(dir, "go.mod")) })
}

func TestANewBinaryReusesNothing(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs a system that runs a binary with a byte appended")
	}
	binary, dir, cache := testenv.Binary(t), module(t, layered(1)), t.TempDir()
	// Whether a listing is kept depends on the age of the files. With one from the future, none is.
	must(t, os.Chtimes(filepath.Join(dir, "go.mod"), time.Time{}, time.Now().Add(time.Hour)))
	entries := func(binary string) int {
		testenv.Run(t, dir, []string{"PRECISIONVET_CACHE=" + cache}, binary)
		return len(slices.DeleteFunc(filesIn(t, cache), func(name string) bool { return !strings.HasSuffix(name, "-a") }))
	}
	other := filepath.Join(t.TempDir(), "precisionvet")
	must(t, os.WriteFile(other, []byte(read(t, binary)+"\x00"), 0o755))
	if first, again, rebuilt := entries(binary), entries(binary), entries(other); first == 0 || again != first || rebuilt != 2*first {
		t.Errorf("entries after a run, another, and one of a new binary: %d, %d, %d", first, again, rebuilt)
	}
}
