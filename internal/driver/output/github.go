package output

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
)

var (
	escapeData     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	escapeProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// GitHub is a workflow command for each finding and each broken package. GitHub shows
// only the first ten beside the code, so each message names its place for the log too.
func (p *Printer) GitHub(report *finding.Report) string {
	var b strings.Builder
	file := func(name string) string { return escapeProperty.Replace(filepath.ToSlash(p.Relative(name))) }
	for _, f := range report.Findings {
		columns := ""
		// GitHub takes columns only within one line.
		if f.Start.Line == f.End.Line {
			columns = fmt.Sprintf(",col=%d,endColumn=%d", f.Start.Column, f.End.Column)
		}
		fmt.Fprintf(&b, "::warning file=%s,line=%d,endLine=%d%s,title=%s::%s\n",
			file(f.File), f.Start.Line, f.End.Line, columns,
			escapeProperty.Replace("precisionvet "+f.Rule()), escapeData.Replace(p.Place(f.Span)+": "+f.Message))
	}
	for _, problem := range Causes(report.Problems) {
		place := ""
		if problem.At.Line > 0 {
			place = fmt.Sprintf("file=%s,line=%d,", file(problem.File), problem.At.Line)
		}
		fmt.Fprintf(&b, "::error %stitle=precisionvet could not analyze this::%s\n", place, escapeData.Replace(p.Problem(problem)))
	}
	return b.String()
}
