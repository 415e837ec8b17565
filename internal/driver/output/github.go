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

// GitHub is a workflow command for each finding. GitHub shows only the first ten
// beside the code, so each message names its place for the log too.
func (p *Printer) GitHub(findings []finding.Finding) string {
	var b strings.Builder
	for _, f := range findings {
		columns := ""
		// GitHub takes columns only within one line.
		if f.Start.Line == f.End.Line {
			columns = fmt.Sprintf(",col=%d,endColumn=%d", f.Start.Column, f.End.Column)
		}
		fmt.Fprintf(&b, "::warning file=%s,line=%d,endLine=%d%s,title=%s::%s\n",
			escapeProperty.Replace(filepath.ToSlash(p.Relative(f.File))), f.Start.Line, f.End.Line, columns,
			escapeProperty.Replace("precisionvet "+f.Pass), escapeData.Replace(p.Place(f.Span)+": "+f.Message))
	}
	return b.String()
}
