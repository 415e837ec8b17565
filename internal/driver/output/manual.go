package output

import (
	"strings"

	"golang.org/x/tools/go/analysis"
)

// KindManual returns the section of a pass's manual under the heading of a kind, or "".
func KindManual(analyzer *analysis.Analyzer, kind string) string {
	_, rest, _ := strings.Cut(analyzer.Doc, "\n# "+kind+"\n")
	section, _, _ := strings.Cut(rest, "\n# ")
	return strings.Trim(section, "\n")
}
