package output

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
)

// Count spells a number with its noun.
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

// Summary counts the findings, says how to apply their fixes, and how many more the strict level has.
func Summary(report *finding.Report) string {
	summary := "no findings in " + Count(report.Packages, "package", "packages")
	if len(report.Findings) > 0 {
		summary = Count(len(report.Findings), "finding", "findings") + ": " + countFixes(report.Findings)
	}
	if len(report.Withheld) > 0 {
		summary += fmt.Sprintf("; %d more with -level=strict", len(report.Withheld))
	}
	return summary
}

func countFixes(findings []finding.Finding) string {
	var safe, review, none int
	for _, f := range findings {
		switch {
		case len(f.Fixes) == 0:
			none++
		case f.Choose(false) != nil:
			safe++
		default:
			review++
		}
	}
	var parts []string
	if safe > 0 {
		parts = append(parts, Count(safe, "safe fix", "safe fixes")+" (-fix)")
	}
	if review > 0 {
		parts = append(parts, Count(review, "fix", "fixes")+" waiting for review (-diff -unsafe-fixes)")
	}
	if none > 0 {
		parts = append(parts, strconv.Itoa(none)+" to fix by hand")
	}
	return strings.Join(parts, ", ")
}

// Statistics counts the findings by kind, level and package, the commonest first.
func Statistics(findings []finding.Finding) string {
	if len(findings) == 0 {
		return ""
	}
	kinds, levels, packages := map[string]int{}, map[string]int{}, map[string]int{}
	for _, f := range findings {
		// go names a test variant "path [path.test]".
		path, _, _ := strings.Cut(f.Package, " [")
		kinds[f.Rule()]++
		levels[f.Level.String()]++
		packages[path]++
	}
	return countTable("kind", kinds) + countTable("level", levels) + countTable("package", packages)
}

func countTable(heading string, counts map[string]int) string {
	var b strings.Builder
	fmt.Fprintf(&b, "by %s:\n", heading)
	commonestFirst := func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) }
	for _, name := range slices.SortedFunc(maps.Keys(counts), commonestFirst) {
		fmt.Fprintf(&b, "%7d  %s\n", counts[name], Visible(name))
	}
	return b.String()
}

// Causes keeps the first problem of each package, which is mostly the cause of its others.
func Causes(problems []finding.Problem) []finding.Problem {
	var causes []finding.Problem
	seen := map[string]bool{}
	for _, problem := range problems {
		if !seen[problem.Package] {
			seen[problem.Package] = true
			causes = append(causes, problem)
		}
	}
	return causes
}
