package gopls

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/mod/modfile"

	"github.com/precisionvet/precisionvet"
)

// Libraries are the modules that the passes need, besides those of the Go project. Those
// are left out of our copy, so that gopls keeps the x/tools whose internals it uses.
var Libraries = []string{"github.com/agnivade/levenshtein", "github.com/bmatcuk/doublestar/v4", "github.com/pelletier/go-toml/v2"}

// registration adds the passes, and has gopls look again when a settings file is saved.
const registration = `package settings

import "` + ours + `/bridge"

func init() {
	for _, a := range bridge.Analyzers(%q) {
		AllAnalyzers = append(AllAnalyzers, &Analyzer{analyzer: a})
	}
	DefaultOptions()
	defaultOptions.WorkspaceFiles = append(defaultOptions.WorkspaceFiles, bridge.SettingsFiles)
}
`

// The key under which gopls caches findings has no room for a settings file, so the one call that uses it is changed.
const (
	cachedCall = "an.runCached(ctx, key)"
	keyedCall  = "an.runCached(ctx, withPrecisionvetSettings(key, pkgs[an.ph.mp.ID]))"
	keyedFunc  = `package cache

import (
	"golang.org/x/tools/gopls/internal/cache/metadata"
	"golang.org/x/tools/gopls/internal/file"

	"` + ours + `/bridge"
)

// The package is nil if it is analyzed only for its facts, which no setting changes.
func withPrecisionvetSettings(key file.Hash, reported *metadata.Package) file.Hash {
	if reported == nil || len(reported.GoFiles) == 0 {
		return key
	}
	return file.HashOf(append(key[:], bridge.Fingerprint(reported.GoFiles[0].DirPath())...))
}
`
)

// graft joins the passes to a copy of gopls.
func graft(tree, level string) error {
	driver := filepath.Join(tree, "internal", "cache", "analysis.go")
	text, err := os.ReadFile(driver)
	if err != nil {
		return err
	}
	if bytes.Count(text, []byte(cachedCall)) != 1 {
		return fmt.Errorf("this release caches findings in a way that this precisionvet does not know: %s is not in %s", cachedCall, filepath.Base(driver))
	}
	return cmp.Or(
		os.WriteFile(driver, bytes.Replace(text, []byte(cachedCall), []byte(keyedCall), 1), 0o600),
		os.WriteFile(filepath.Join(tree, "internal", "cache", "precisionvet.go"), []byte(keyedFunc), 0o600),
		os.WriteFile(filepath.Join(tree, "internal", "settings", "precisionvet.go"), fmt.Appendf(nil, registration, level), 0o600),
	)
}

// copyPasses writes our module to dir.
func copyPasses(dir string) error {
	bridge, err := fs.Sub(precisionvet.Source, "internal/cli/gopls/bridge")
	if err != nil {
		return err
	}
	goMod, err := goModOfPasses()
	if err != nil {
		return err
	}
	return cmp.Or(
		os.CopyFS(dir, precisionvet.Source),
		os.CopyFS(filepath.Join(dir, "bridge"), bridge),
		os.WriteFile(filepath.Join(dir, "go.mod"), goMod, 0o600),
	)
}

func goModOfPasses() ([]byte, error) {
	text, err := precisionvet.Source.ReadFile("go.mod")
	if err != nil {
		return nil, err
	}
	file, err := modfile.Parse("go.mod", text, nil)
	if err != nil {
		return nil, err
	}
	goMod := fmt.Appendf(nil, "module %s\n\ngo %s\n\n", ours, file.Go.Version)
	for _, required := range file.Require {
		if slices.Contains(Libraries, required.Mod.Path) {
			goMod = fmt.Appendf(goMod, "require %s %s\n", required.Mod.Path, required.Mod.Version)
		}
	}
	return goMod, nil
}
