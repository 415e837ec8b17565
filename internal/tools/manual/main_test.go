package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/precisionvet/precisionvet/analyzers"
	"github.com/precisionvet/precisionvet/internal/testenv"
)

func TestPagesAreCurrent(t *testing.T) {
	for _, pass := range analyzers.All() {
		saved, err := os.ReadFile(filepath.Join(testenv.Root(), "docs", "passes", pass.Name+".md"))
		if err != nil || !bytes.Equal(saved, page(pass)) {
			t.Errorf("the page of %s is out of date (%v): go run ./internal/tools/manual", pass.Name, err)
		}
	}
}
