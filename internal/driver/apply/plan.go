// Package apply applies fixes. It plans in memory, round after round, and
// keeps only what compiles. Nothing is written until the plan is complete.
package apply

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
)

// MaxRounds is how often fixes are applied to the outcome of other fixes.
const MaxRounds = 200

// A Change is new content for a file.
type Change struct {
	File string
	Text []byte
}

// A Plan is the outcome of fixing, before any of it is written.
type Plan struct {
	// Changes are in an order in which the code builds after each.
	Changes []Change

	Before, After finding.Overlay
	Remaining     *finding.Report
	Applied       int
	Refused       []finding.Refusal
}

// A Planner says how to analyze, and which fixes to apply.
type Planner struct {
	// Check analyzes the code with the files that fixes have changed laid over it.
	Check func(changed finding.Overlay) (*finding.Report, error)

	Choose Chooser

	// Read returns a file as it was analyzed.
	Read func(name string) ([]byte, error)
}

type planning struct {
	Planner
	*Plan
	links   links
	refused map[identity]string // why
	limits  map[string]int      // how many fixes a directory may take in a round, while a bad one is sought
}

// An identity recognizes a finding after other fixes have moved it.
type identity struct{ file, message, function, line string }

// A batch is the fixes of one round in one directory.
type batch struct {
	merger
	findings []finding.Finding
	host     string // the file that gains helpers for other files
}

// Plan fixes what a report has found.
func (planner Planner) Plan(report *finding.Report) (*Plan, error) {
	p := &planning{
		Planner: planner, Plan: &Plan{Before: finding.Overlay{}, After: finding.Overlay{}, Remaining: report},
		links: findLinks(report.Writable), refused: map[identity]string{}, limits: map[string]int{},
	}
	for range MaxRounds {
		batches := p.gather()
		if len(batches) == 0 {
			for _, f := range p.Remaining.Findings {
				if why := p.refused[p.identify(f)]; why != "" {
					p.Refused = append(p.Refused, finding.Refusal{Finding: f, Why: why})
				}
			}
			return p.Plan, nil
		}
		if err := p.try(batches); err != nil {
			return nil, err
		}
	}
	return nil, fmt.Errorf("the fixes did not settle in %d rounds, so nothing was changed", MaxRounds)
}

// text returns a file as the last report saw it, or an error if fixes may not change it.
func (p *planning) text(name string) ([]byte, error) {
	name = p.links.first(name)
	if text, ok := p.After[name]; ok {
		return text, nil
	}
	if text, ok := p.Before[name]; ok {
		return text, nil
	}
	sum, writable := p.Remaining.Writable[name]
	if !writable {
		return nil, fmt.Errorf("%s belongs to a dependency", filepath.Base(name))
	}
	text, err := p.Read(name)
	if err == nil && sha256.Sum256(text) != sum {
		return nil, fmt.Errorf("%s changed while it was analyzed", filepath.Base(name))
	}
	if err == nil {
		p.Before[name] = text
	}
	return text, err
}

func (p *planning) identify(f finding.Finding) identity {
	text, err := p.text(f.File)
	if err != nil {
		return identity{file: f.File, message: f.Message, line: fmt.Sprint(f.Start.Offset)}
	}
	lineAfter := func(start string) string {
		line, _, _ := bytes.Cut(text[bytes.LastIndex(text[:f.Start.Offset], []byte(start))+1:], []byte("\n"))
		return string(line)
	}
	return identity{f.File, f.Message, lineAfter("\nfunc "), lineAfter("\n")}
}

func (p *planning) refuse(f finding.Finding, why string) { p.refused[p.identify(f)] = why }

// gather picks the fixes for a round. Those that overlap one already picked wait for the next.
func (p *planning) gather() map[string]*batch {
	batches := map[string]*batch{}
	editor := map[string]string{} // the directory whose batch may edit a file
findings:
	for _, f := range p.Remaining.Findings {
		if len(p.refused) > 0 && p.refused[p.identify(f)] != "" {
			continue
		}
		text, err := p.text(f.File)
		if err != nil {
			p.refuse(f, err.Error())
			continue
		}
		edits, host, dir := slices.Clone(p.Choose(f, text)), "", filepath.Dir(f.File)
		for i := range edits {
			edits[i].File = p.links.first(edits[i].File)
		}
		for _, edit := range edits {
			if cmp.Or(editor[edit.File], dir) != dir {
				continue findings
			}
			text, err := p.text(edit.File)
			if err != nil {
				p.refuse(f, err.Error())
				continue findings
			}
			if edit.Start == len(text) && slices.ContainsFunc(edits, func(other finding.Edit) bool { return other.File != edit.File }) {
				host = edit.File
			}
		}
		b := batches[dir]
		if b == nil {
			b = &batch{merger: merger{}}
		}
		if limit, limited := p.limits[dir]; len(edits) == 0 || limited && len(b.findings) == limit || host != "" && b.host != "" && host != b.host {
			continue
		}
		if b.add(edits) {
			b.findings, batches[dir] = append(b.findings, f), b
			for _, edit := range edits {
				editor[edit.File] = dir
			}
			if host != "" {
				b.host = host
			}
		} else if len(b.findings) == 0 {
			p.refuse(f, "its edits overlap")
		}
	}
	return batches
}

// try applies the batches, and keeps those after which their directory still compiles.
func (p *planning) try(batches map[string]*batch) error {
	edited := finding.Overlay{}
	for _, b := range batches {
		for name := range b.merger {
			text, _ := p.text(name)
			edited[name] = tidy(text, b.apply(name, text))
		}
	}
	var suspects []string
	all := maps.Clone(batches)
	for len(batches) > 0 {
		report, err := p.Check(p.links.spread(p.After.With(edited)))
		if err != nil {
			return err
		}
		problems := p.newProblems(report)
		if len(problems) == 0 {
			if !p.refuseUnsettled(batches, report) {
				p.accept(batches, edited, report)
			}
			break
		}
		if dropUnusedImports(problems, edited) {
			continue
		}
		blamed := slices.ContainsFunc(problems, func(problem finding.Problem) bool { return batches[problem.Dir] != nil })
		for _, dir := range slices.Sorted(maps.Keys(batches)) {
			b := batches[dir]
			at := slices.IndexFunc(problems, func(problem finding.Problem) bool { return problem.Dir == dir || !blamed })
			if at < 0 {
				continue
			}
			switch {
			case len(b.findings) > 1:
				p.limits[dir] = len(b.findings) / 2
			case len(all) > 1:
				suspects = append(suspects, dir)
			default:
				delete(p.limits, dir)
				p.refuse(b.findings[0], "it would not compile: "+problems[at].Message)
			}
			delete(batches, dir)
			maps.DeleteFunc(edited, func(name string, _ []byte) bool { return b.merger[name] != nil })
		}
	}
	// The fault may lie with a fix in an imported package, so a fix is refused only for what it does alone.
	for _, dir := range suspects {
		if err := p.try(map[string]*batch{dir: all[dir]}); err != nil {
			return err
		}
	}
	return nil
}

// refuseUnsettled refuses the fixes that leave their findings in place, which would otherwise pile up, and reports whether there are any.
func (p *planning) refuseUnsettled(batches map[string]*batch, report *finding.Report) (found bool) {
	removed := map[identity]int{}
	for _, f := range p.Remaining.Findings {
		removed[identity{file: f.File, message: f.Message}]++
	}
	for _, f := range report.Findings {
		removed[identity{file: f.File, message: f.Message}]--
	}
	for _, dir := range slices.Sorted(maps.Keys(batches)) {
		for _, f := range batches[dir].findings {
			if removed[identity{file: f.File, message: f.Message}] <= 0 {
				found = true
				p.refuse(f, "the finding would remain")
			}
		}
	}
	return found
}

// newProblems returns the problems of a report in the packages that had none before.
func (p *planning) newProblems(report *finding.Report) []finding.Problem {
	return slices.DeleteFunc(slices.Clone(report.Problems), func(problem finding.Problem) bool {
		return slices.ContainsFunc(p.Remaining.Problems, func(old finding.Problem) bool {
			return old.Package == problem.Package && old.Pass == problem.Pass && old.File == problem.File
		})
	})
}

func (p *planning) accept(batches map[string]*batch, edited finding.Overlay, report *finding.Report) {
	for _, dir := range slices.Sorted(maps.Keys(batches)) {
		b := batches[dir]
		names := slices.Sorted(maps.Keys(b.merger))
		if b.host != "" {
			names = append([]string{b.host}, slices.DeleteFunc(names, func(name string) bool { return name == b.host })...)
		}
		for _, name := range names {
			p.Changes, p.After[name] = append(p.Changes, Change{name, edited[name]}), edited[name]
		}
		p.Applied += len(b.findings)
	}
	p.Remaining = report
}
