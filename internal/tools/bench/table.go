//go:build linux

package main

import (
	"fmt"
	"path/filepath"
	"strings"
)

// How many runs a median is taken of.
const (
	slowRuns  = 3
	quickRuns = 5
)

func row(situation string, ours, withoutTests, vet, staticcheck cost) {
	peer := vet.wall
	if staticcheck.wall > 0 {
		peer = min(peer, staticcheck.wall)
	}
	fmt.Printf("| %s | %v | %v | %v | %v | %.1fx |\n", situation, ours, withoutTests, vet, staticcheck, peer.Seconds()/ours.wall.Seconds())
}

func (b *bench) tableBesidePeers() {
	fmt.Print("| situation | ours with `-tests` | ours | go vet | staticcheck | ratio |\n| --- | --- | --- | --- | --- | --- |\n")
	build := b.empty("GOCACHE")
	fresh := medians(slowRuns, nothing, b.oursAfresh("", "-tests", "./..."), b.oursAfresh("", "./..."))
	row("all caches empty", fresh[0], fresh[1], b.command([]string{build}, "go", "vet", "./...")(), cost{})

	// A flag that changes nothing gives go vet new keys, and leaves the compiled packages in place.
	b.command([]string{build}, "go", "list", "-export", "-test", "./...")()
	goVet := func(args ...string) command {
		return b.command([]string{build}, "go", append([]string{"vet"}, args...)...)
	}
	const newKeys = "-printf.funcs=none"
	vet := goVet(newKeys, "./...")
	static := b.command([]string{build, b.empty("STATICCHECK_CACHE")}, filepath.Join(b.tools, "staticcheck"), "./...")
	warmVet, warmStatic := vet(), static()
	warm := medians(slowRuns, nothing, b.oursAfresh(build, "-tests", "./..."), b.oursAfresh(build, "./..."))
	row("build cache warm, analysis caches empty", warm[0], warm[1], warmVet, warmStatic)
	vettool := "-vettool=" + b.tool()
	row("as `go vet -vettool`, build cache warm", goVet(vettool, "-tests", "./...")(), goVet(vettool, "./...")(), warmVet, cost{})

	tests, plain := b.ours(build, "-tests", "./..."), b.ours(build, "./...")
	tests()
	plain()
	same := medians(quickRuns, nothing, tests, plain, vet, static)
	row("nothing changed", same[0], same[1], same[2], same[3])

	b.git("init")
	b.git("add", ".")
	b.git("commit", "-m", "start")
	hook, hookPlain := b.ours(build, "-staged", "-tests"), b.ours(build, "-staged")
	stage := func() {
		b.edit(b.committed)
		b.git("add", b.committed)
	}
	stage()
	settle()
	hook()
	hookPlain()
	staged := medians(quickRuns, stage, hook, hookPlain, goVet(newKeys, "./"+filepath.Dir(b.committed)))
	row("one-file commit: `-staged`, and go vet on that package", staged[0], staged[1], staged[2], cost{})
	b.git("reset", "--hard")

	b.edit(b.imported)
	row("one body edited in a much-imported package", tests(), plain(), vet(), static())
	fmt.Printf("| peak memory, analysis caches empty | %d MB | %d MB | %d MB | %d MB | |\n", fresh[0].mb, fresh[1].mb, warmVet.mb, warmStatic.mb)
	b.tableOfModes(build)
}

// tableOfModes times the other ways to run the command, each with an empty cache.
func (b *bench) tableOfModes(build string) {
	fmt.Print("\n| command | time | memory |\n| --- | --- | --- |\n")
	for _, mode := range [][]string{{"-level=strict"}, {"-level=audit"}, {"why"}, {"-fix"}, {"-fix", "-level=strict"}} {
		took := b.oursAfresh(build, append(mode, "./...")...)()
		fmt.Printf("| `%s` | %v | %d MB |\n", strings.Join(mode, " "), took, took.mb)
		b.git("reset", "--hard")
	}
}

func (b *bench) tableAlone() {
	fmt.Print("| situation | ours with `-tests` | ours |\n| --- | --- | --- |\n")
	row := func(situation string, costs ...cost) { fmt.Printf("| %s | %v | %v |\n", situation, costs[0], costs[1]) }
	tests, plain := b.ours(b.empty("GOCACHE"), "-tests"), b.ours(b.empty("GOCACHE"))
	fresh, freshPlain := tests(), plain()
	row("all caches empty", fresh, freshPlain)
	row("nothing changed", medians(quickRuns, nothing, tests, plain)...)
	row("one body edited in a much-imported package", medians(slowRuns, func() { b.edit(b.imported) }, tests, plain)...)
	fmt.Printf("| peak memory, all caches empty | %d MB | %d MB |\n", fresh.mb, freshPlain.mb)
}
