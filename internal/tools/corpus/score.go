package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"text/tabwriter"
)

// mostPerKind is how many findings of one kind count from one module at one level, so that no module decides a figure.
const mostPerKind = 5

type tally struct{ real, arguable, noise, isTrue, unlabelled int }

func (t *tally) add(l label, isLabelled bool) {
	switch {
	case !isLabelled:
		t.unlabelled++
	case l.isReal():
		t.real++
	case l.isNoise():
		t.noise++
	default:
		t.arguable++
	}
	if l.isTrue() {
		t.isTrue++
	}
}

// score prints a tally for each level, and within it for each kind and each signal. A finding counts at its own level only.
func score(out io.Writer, findings []finding, labels map[key]label) {
	tallies, counted := map[string]*tally{}, map[[3]string]int{}
	for _, f := range findings {
		group := [3]string{f.module, f.kind, f.level}
		if counted[group]++; counted[group] > mostPerKind {
			continue
		}
		names := []string{f.level + "\tall", f.level + "\tkind " + f.kind}
		l, isLabelled := labels[f.key]
		if l.isRandom {
			names = append(names, f.level+"\tdrawn at random")
		}
		for _, signal := range f.signals {
			names = append(names, f.level+"\tsignal "+signal)
		}
		for _, name := range names {
			if tallies[name] == nil {
				tallies[name] = new(tally)
			}
			tallies[name].add(l, isLabelled)
		}
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "level\tof\treal\targuable\tnoise\ttrue\tunlabelled")
	for _, name := range slices.Sorted(maps.Keys(tallies)) {
		t := tallies[name]
		_, _ = fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\t%d\n", name, t.real, t.arguable, t.noise, t.isTrue, t.unlabelled)
	}
	_ = table.Flush()
}
