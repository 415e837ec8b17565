package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestScore(t *testing.T) {
	fix, maybe, no := answer{"yes", "fix"}, answer{"yes", "maybe"}, answer{"no", "no"}
	answers := []label{{fix, fix, true}, {fix, no, false}, {maybe, maybe, false}, {maybe, no, false}}
	var findings []finding
	known := map[key]label{}
	for i := range 7 {
		f := finding{key: key{"m@v1", fmt.Sprint("a.go:", i), "p/k"}, level: "strict", signals: []string{"ratio"}}
		if findings = append(findings, f); i < len(answers) {
			known[f.key] = answers[i]
		}
	}
	var out strings.Builder
	score(&out, findings, known)
	got := strings.Join(strings.Fields(out.String()), " ")
	if want := "strict all 1 2 1 2 1 strict drawn at random 1 0 0 1 0 strict kind p/k 1 2 1 2 1 strict signal ratio 1 2 1 2 1"; !strings.HasSuffix(got, want) {
		t.Errorf("got %s, want it to end in %s", got, want)
	}
}

func TestLabelsAreWellFormed(t *testing.T) {
	listed := slices.Concat(modulesOf("tuning"), modulesOf("held-out"))
	for k, l := range readLabels() {
		for _, a := range []answer{l.first, l.second} {
			if !slices.Contains([]answer{{"yes", "fix"}, {"yes", "maybe"}, {"yes", "no"}, {"no", "no"}}, a) {
				t.Errorf("%v: %v is no answer", k, a)
			}
		}
		if !slices.Contains(listed, k.module) {
			t.Errorf("%s is not in modules.tsv", k.module)
		}
	}
}
