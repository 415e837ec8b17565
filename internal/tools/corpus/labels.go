package main

import (
	_ "embed"
	"strings"
)

var (
	//go:embed modules.tsv
	modules string

	//go:embed labels.tsv
	labels string
)

// rows returns the fields of each line of a table, after its heading.
func rows(table string) (all [][]string) {
	for line := range strings.Lines(table) {
		all = append(all, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	return all[1:]
}

func modulesOf(set string) (all []string) {
	for _, row := range rows(modules) {
		if row[0] == set {
			all = append(all, row[1]+"@"+row[2])
		}
	}
	return all
}

// An answer is what one reader says of a finding. docs/accuracy.md has the questions.
type answer struct{ isTrue, worth string }

type label struct {
	first, second answer

	// isRandom means that the finding was drawn at random from those of the strict level.
	isRandom bool
}

func readLabels() map[key]label {
	all := map[key]label{}
	for _, row := range rows(labels) {
		all[key{row[0] + "@" + row[1], row[2], row[3]}] = label{answer{row[4], row[5]}, answer{row[6], row[7]}, row[8] == "random"}
	}
	return all
}

func (l label) isTrue() bool { return l.first.isTrue == "yes" && l.second.isTrue == "yes" }

func (l label) isReal() bool { return l.first.worth == "fix" && l.second.worth == "fix" }

func (l label) isNoise() bool {
	return l.first.worth != "fix" && l.second.worth != "fix" && (l.first.worth == "no" || l.second.worth == "no")
}
