package vet

import (
	"bytes"
	"fmt"
	"go/token"
	"go/types"
	"io"
	"os"

	"golang.org/x/tools/go/gcexportdata"
)

// archiveStart opens each file in which the compiler packs export data together with object code.
const archiveStart = "!<arch>\n"

// readExportData reads the types of a package from a file that go has built.
//
// From Go 1.28 on, that file is plain export data. Before, it is an archive, which only the deprecated
// NewReader opens, and x/tools drops that with Go 1.29. TestExportDataIsRead fails when it does:
// then either keep the older x/tools, or require Go 1.28 and delete the branch for archives.
func readExportData(name string, fset *token.FileSet, imported map[string]*types.Package, path string) (*types.Package, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	var data io.Reader = file
	start := make([]byte, len(archiveStart))
	if _, err := file.ReadAt(start, 0); err == nil && bytes.Equal(start, []byte(archiveStart)) {
		if data, err = gcexportdata.NewReader(file); err != nil { //nolint:staticcheck // the documented way before Go 1.28
			return nil, fmt.Errorf("reading the archive of %s: %w", path, err)
		}
	}
	return gcexportdata.Read(data, fset, imported, path)
}
