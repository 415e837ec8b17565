package vet

import (
	"bytes"
	"go/token"
	"go/types"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/go/gcexportdata"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

func TestExportDataIsRead(t *testing.T) {
	read := func(what, name string) *types.Package {
		t.Helper()
		pkg, err := readExportData(name, token.NewFileSet(), map[string]*types.Package{}, "unicode/utf8")
		if err != nil || pkg.Scope().Lookup("RuneLen") == nil {
			t.Fatalf("x/tools no longer reads %s, so go vet -vettool is broken; see readExportData: %v", what, err)
		}
		return pkg
	}
	built := testenv.Must(t, t.TempDir(), nil, "go", "list", "-export", "-f={{.Export}}", "unicode/utf8")
	pkg := read("what this Go builds", strings.TrimSpace(built))

	var plain bytes.Buffer
	if err := gcexportdata.Write(&plain, token.NewFileSet(), pkg); err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	testenv.Write(t, dir, map[string]string{"plain": plain.String()})
	read("plain export data, as Go 1.28 builds it", filepath.Join(dir, "plain"))
}
