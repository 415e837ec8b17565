package precisionvet_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

func TestMain(m *testing.M) { os.Exit(testenv.Main(m)) }

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestExamplesPrintWhatTheDocsShow(t *testing.T) {
	example := regexp.MustCompile("(?s)```console\n\\$ go run \\./cmd/precisionvet ([^\n]*)\n(.*?)```")
	for _, page := range []string{"README.md", "CONTRIBUTING.md"} {
		matches := example.FindAllStringSubmatch(read(t, page), -1)
		if len(matches) == 0 {
			t.Errorf("%s has no example", page)
		}
		for _, match := range matches {
			if got := testenv.Run(t, ".", nil, testenv.Binary(t), strings.Fields(match[1])...); got.Stdout != match[2] {
				t.Errorf("%s: %s prints\n%s%s\nbut the page shows\n%s", page, match[1], got.Stdout, got.Stderr, match[2])
			}
		}
	}
}

func TestWorkedExampleQuotesTheTable(t *testing.T) {
	squeeze := func(code string) string { return strings.Join(strings.Fields(code), " ") }
	table := squeeze(read(t, "internal/analysis/model/chains.go"))
	for _, match := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(read(t, "CONTRIBUTING.md"), -1) {
		if !strings.Contains(table, squeeze(match[1])) {
			t.Errorf("the table does not hold:\n%s", match[1])
		}
	}
}

func TestLinksLeadToFiles(t *testing.T) {
	pages, err := filepath.Glob("docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range append(pages, "README.md", "CONTRIBUTING.md") {
		for _, match := range regexp.MustCompile(`\]\(([^):#]+)[)#]`).FindAllStringSubmatch(read(t, page), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), match[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}
