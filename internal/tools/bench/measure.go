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
	if c.wall < time.Second {
		return fmt.Sprintf("%.3f s", c.wall.Seconds())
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
func medians(runs int, before func(), commands ...command) []cost {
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

// ours runs precisionvet with a cache that starts empty, and is kept from run to run.
func (b *bench) ours(build string, args ...string) command {
	return b.command([]string{build, b.empty("PRECISIONVET_CACHE")}, b.tool(), args...)
}

// oursAfresh empties our cache for each run, and the build cache too if that is "".
func (b *bench) oursAfresh(build string, args ...string) command {
	return func() cost { return b.ours(cmp.Or(build, b.empty("GOCACHE")), args...)() }
}

func (b *bench) tool() string { return filepath.Join(b.tools, "precisionvet") }

func (b *bench) git(args ...string) {
	b.command(nil, "git", append([]string{"-c", "user.name=bench", "-c", "user.email=bench@example.com"}, args...)...)()
}

// settle lets the files grow old. Neither go nor precisionvet caches a listing of files from the last two seconds.
func settle() { time.Sleep(2100 * time.Millisecond) }

func nothing() {}
