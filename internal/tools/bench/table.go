//go:build linux

package main

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"syscall"
	"time"
)

// A bench runs commands in one module. After an error it runs no more.
type bench struct {
	subject
	tools, scratch string
	names          int
	err            error
}

// A cost is the wall time of a command, and the peak memory of its largest process.
type cost struct {
	wall time.Duration
	mb   int64
}

func (c cost) String() string {
	if c.wall == 0 {
		return ""
	}
	return fmt.Sprintf("%.2f s", c.wall.Seconds())
}

func (b *bench) root() string { return filepath.Join(b.scratch, "module") }

// empty returns a setting that points a cache at a new directory.
func (b *bench) empty(variable string) string {
	b.names++
	return variable + "=" + filepath.Join(b.scratch, strconv.Itoa(b.names))
}

// A command measures one run each time that it is called.
type command func() cost

func (b *bench) command(env []string, program string, args ...string) command {
	return func() cost {
		if b.err != nil {
			return cost{}
		}
		cmd := exec.Command(program, args...)
		var out bytes.Buffer
		cmd.Dir, cmd.Stdout, cmd.Stderr = b.root(), &out, &out
		cmd.Env = append(cmd.Environ(), append([]string{"GOFLAGS=-buildvcs=false", "GOWORK=off"}, env...)...)
		start := time.Now()
		err := cmd.Run()
		wall := time.Since(start)
		// The peers have one status for findings and for failures, but only a failure of theirs names no place.
		ours := filepath.Base(program) == "precisionvet"
		if err != nil && (ours && cmd.ProcessState.ExitCode() != 3 || !ours && !place.Match(out.Bytes())) {
			b.err = fmt.Errorf("%s: %w\n%s", cmd, err, &out)
			return cost{}
		}
		return cost{wall, cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss >> 10}
	}
}

var place = regexp.MustCompile(`\.go:\d+:\d+: `)

// medians takes turns with some commands, so that a slow moment of the machine hits them alike.
func medians(before func(), commands ...command) []cost {
	const runs = 5
	all := make([][]cost, len(commands))
	for range runs {
		before()
		for i, measure := range commands {
			all[i] = append(all[i], measure())
		}
	}
	middle := make([]cost, len(commands))
	for i, costs := range all {
		slices.SortFunc(costs, func(a, b cost) int { return cmp.Compare(a.wall, b.wall) })
		middle[i] = costs[runs/2]
	}
	return middle
}

var functionStart = regexp.MustCompile(`(?m)^func .*\{\n`)

// edit adds a statement to the first function of a file.
func (b *bench) edit(file string) {
	name := filepath.Join(b.root(), file)
	text, err := os.ReadFile(name)
	if err == nil {
		at := functionStart.FindIndex(text)[1]
		err = os.WriteFile(name, slices.Concat(text[:at], []byte("\tprint(\"\")\n"), text[at:]), 0o600)
	}
	b.err = cmp.Or(b.err, err)
}

func row(situation string, ours, withoutTests, vet, staticcheck cost) {
	peer := vet.wall
	if staticcheck.wall > 0 {
		peer = min(peer, staticcheck.wall)
	}
	fmt.Printf("| %s | %v | %v | %v | %v | %.1fx |\n", situation, ours, withoutTests, vet, staticcheck, peer.Seconds()/ours.wall.Seconds())
}

func (b *bench) table() {
	tool := filepath.Join(b.tools, "precisionvet")
	ours := func(build string, args ...string) command {
		return b.command([]string{build, b.empty("PRECISIONVET_CACHE")}, tool, args...)
	}
	fmt.Printf("\n%s\n\n| situation | ours with `-tests` | ours | go vet | staticcheck | ratio |\n| --- | --- | --- | --- | --- | --- |\n", b.module)

	build := b.empty("GOCACHE")
	fresh, freshPlain := ours(b.empty("GOCACHE"), "-tests", "./...")(), ours(b.empty("GOCACHE"), "./...")()
	row("all caches empty", fresh, freshPlain, b.command([]string{build}, "go", "vet", "./...")(), cost{})

	// A flag that changes nothing gives go vet new keys, and leaves the compiled packages in place.
	b.command([]string{build}, "go", "list", "-export", "-test", "./...")()
	goVet := func(args ...string) command {
		return b.command([]string{build}, "go", append([]string{"vet"}, args...)...)
	}
	const newKeys = "-printf.funcs=none"
	tests, plain, vet := ours(build, "-tests", "./..."), ours(build, "./..."), goVet(newKeys, "./...")
	static := b.command([]string{build, b.empty("STATICCHECK_CACHE")}, filepath.Join(b.tools, "staticcheck"), "./...")
	warmVet, warmStatic := vet(), static()
	row("build cache warm, analysis caches empty", tests(), plain(), warmVet, warmStatic)
	row("as `go vet -vettool`, build cache warm", goVet("-vettool="+tool, "-tests", "./...")(), goVet("-vettool="+tool, "./...")(), warmVet, cost{})

	same := medians(func() {}, tests, plain, vet, static)
	row("nothing changed", same[0], same[1], same[2], same[3])

	git := func(args ...string) {
		b.command(nil, "git", append([]string{"-c", "user.name=bench", "-c", "user.email=bench@example.com"}, args...)...)()
	}
	git("init")
	git("add", ".")
	git("commit", "-m", "start")
	hook, hookPlain := ours(build, "-staged", "-tests"), ours(build, "-staged")
	stage := func() {
		b.edit(b.committed)
		git("add", b.committed)
	}
	stage()
	hook()
	hookPlain()
	staged := medians(stage, hook, hookPlain, goVet(newKeys, "./"+filepath.Dir(b.committed)))
	row("one-file commit: `-staged`, and go vet on that package", staged[0], staged[1], staged[2], cost{})
	git("reset", "--hard")

	b.edit(b.imported)
	row("one body edited in a much-imported package", tests(), plain(), vet(), static())
	fmt.Printf("| peak memory, analysis caches empty | %d MB | %d MB | %d MB | %d MB | |\n", fresh.mb, freshPlain.mb, warmVet.mb, warmStatic.mb)
}
