package integration

import (
	"fmt"
	"go/build"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/precisionvet/precisionvet/analyzers"
	"github.com/precisionvet/precisionvet/internal/testenv"
)

// copyStandard adds a package of the standard library to a module, with the internal packages that it needs.
func copyStandard(b *testing.B, module files, importPath string) {
	pkg, err := build.Import(importPath, "", 0)
	check(b, err)
	for _, name := range pkg.GoFiles {
		module[path.Join(importPath, name)] = strings.ReplaceAll(read(b, pkg.Dir, name), `"internal/`, `"example.com/m/internal/`)
	}
	for _, imported := range pkg.Imports {
		if strings.HasPrefix(imported, "internal/") {
			copyStandard(b, module, imported)
		}
	}
}

// BenchmarkGoplsEdit times an edit to a copy of go/types until its diagnostics arrive.
// Two servers take turns, one with the passes and one without, and it reports their medians.
func BenchmarkGoplsEdit(b *testing.B) {
	const name = "go/types/edited.go"
	// gopls's own printf pass quotes the number, which tells the diagnostics of each edit apart.
	const text = `package types

import (
	"fmt"
	"math/big"
)

func Edited(n *big.Int) (string, *big.Float) { return fmt.Sprintf("%%d", "edit %d"), big.NewFloat(0).SetInt(n) }
`
	binary := installGopls(b, testenv.Binary(b))
	module := files{"go.mod": goMod, name: "package types\n"}
	copyStandard(b, module, "go/types")
	disabled := map[string]bool{}
	for _, a := range analyzers.All() {
		disabled[a.Name] = false
	}
	on, off := startGopls(b, binary, tree(b, module), nil), startGopls(b, binary, tree(b, module), disabled)

	edits := 0
	edit := func(e *editor) float64 {
		edits++
		start := time.Now()
		e.set(name, fmt.Sprintf(text, edits))
		list := e.await(name, func(list []diagnostic) bool {
			return slices.ContainsFunc(list, func(d diagnostic) bool { return strings.Contains(d.Message, fmt.Sprintf(`"edit %d"`, edits)) })
		})
		elapsed := time.Since(start)
		if slices.ContainsFunc(list, func(d diagnostic) bool { return d.Source == "floatprec" }) != (e == on) {
			b.Fatalf("the setting had no effect: %+v", list)
		}
		// What a server does afterwards must not slow the other.
		time.Sleep(200 * time.Millisecond)
		return elapsed.Seconds() * 1000
	}
	for range 3 {
		edit(on)
		edit(off)
	}
	var with, without []float64
	for b.Loop() {
		with, without = append(with, edit(on)), append(without, edit(off))
	}
	median := func(times []float64) float64 { return slices.Sorted(slices.Values(times))[len(times)/2] }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(with), "ms-on")
	b.ReportMetric(median(without), "ms-off")
	b.ReportMetric(100*(median(with)/median(without)-1), "%-added")
}
