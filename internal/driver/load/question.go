package load

import (
	"bytes"
	"fmt"
	"go/build"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
)

// Question spells out a call of List with all that decides its answer, apart from the files on disk,
// which State covers. It returns "" for a call whose files State cannot tell.
func (g Go) Question(env Env, patterns []string, tests bool, overlay finding.Overlay) string {
	inModule := env.GOWORK != "" && env.GOWORK != "off" || env.GOMOD != "" && env.GOMOD != os.DevNull
	isRelease := Language(env.GOVERSION) != ""
	if !inModule || !isRelease || strings.Contains(env.GOFLAGS, "-modfile") || len(patterns) == 0 {
		return ""
	}
	for _, pattern := range patterns {
		if _, _, ok := patternDir(pattern); !ok {
			return ""
		}
	}
	dir, err := filepath.Abs(g.Dir)
	if err != nil {
		return ""
	}
	question := fmt.Appendf(nil, "%q %q %q %t %t %q %q", dir, patterns, g.Tags, tests, g.AllowsNoMatch, env, g.variables())
	for _, name := range slices.Sorted(maps.Keys(overlay)) {
		if !strings.HasSuffix(name, ".go") {
			return ""
		}
		staged, _ := header(overlay[name])
		onDisk, err := readHeader(name, nil)
		if isDeleted := overlay[name] == nil; isDeleted || err != nil || !bytes.Equal(staged, onDisk) {
			question = fmt.Appendf(question, "%q %t %q", name, isDeleted, staged)
		}
	}
	return string(question)
}

// variables returns the part of the environment that is meant for go.
func (g Go) variables() []string {
	return slices.DeleteFunc(g.command().Env, func(setting string) bool {
		setting = strings.ToUpper(setting)
		return !strings.HasPrefix(setting, "GO") && !strings.HasPrefix(setting, "CGO_")
	})
}

// patternDir takes apart a pattern for a directory, or for all in and below one. It refuses any other.
func patternDir(pattern string) (dir string, recursive, ok bool) {
	dir, recursive = strings.CutSuffix(filepath.ToSlash(pattern), "/...")
	isPath := build.IsLocalImport(dir) || filepath.IsAbs(dir)
	return filepath.FromSlash(dir), recursive, isPath && !strings.Contains(dir, "...") && !strings.HasSuffix(dir, ".go")
}
