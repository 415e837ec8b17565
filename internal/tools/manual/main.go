// The manual command writes docs/passes from the doc.go of each pass. Run it from the root of the repository.
package main

import (
	"go/doc/comment"
	"log"
	"os"
	"path/filepath"

	"golang.org/x/tools/go/analysis"

	"github.com/precisionvet/precisionvet/analyzers"
)

func main() {
	for _, pass := range analyzers.All() {
		if err := os.WriteFile(filepath.Join("docs", "passes", pass.Name+".md"), page(pass), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

func page(pass *analysis.Analyzer) []byte {
	head := "<!-- Generated from analyzers/" + pass.Name + "/doc.go by go run ./internal/tools/manual. -->\n\n# " + pass.Name + "\n\n"
	printer := comment.Printer{HeadingLevel: 2, HeadingID: func(*comment.Heading) string { return "" }}
	return append([]byte(head), printer.Markdown(new(comment.Parser).Parse(pass.Name+" "+pass.Doc))...)
}
