package cli

import (
	"bytes"
	"go/ast"
	"go/build"
	"go/build/constraint"
	"go/parser"
	"go/token"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/precisionvet/precisionvet/internal/driver/finding"
)

// platforms has every system and every architecture of "go tool dist list", the commonest first.
var platforms = strings.Fields(`
	linux/amd64 linux/arm64 darwin/arm64 darwin/amd64 windows/amd64 windows/arm64 windows/386 linux/386 linux/arm
	freebsd/amd64 freebsd/arm64 netbsd/amd64 openbsd/amd64 dragonfly/amd64 solaris/amd64 illumos/amd64 aix/ppc64
	android/arm64 ios/arm64 plan9/amd64 js/wasm wasip1/wasm linux/loong64 linux/mips linux/mipsle linux/mips64
	linux/mips64le linux/ppc64 linux/ppc64le linux/riscv64 linux/s390x`)

// maxTags is how many of a constraint's own tags are tried in every combination.
const maxTags = 6

// addOtherBuild checks a file of a commit, which this build leaves out, in one that includes it.
func (s *selection) addOtherBuild(from *target, name string) {
	text, _ := s.overlay.Read(name)
	file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.ParseComments|parser.SkipObjectResolution)
	tags := customTags(file)
	// "ignore" is Go's mark for a file in no build, and one with only imports pins tools.
	if slices.Contains(tags, "ignore") || err == nil && !declaresAnything(file) {
		return
	}
	other, found := buildThatIncludes(name, text, tags, s.userTags)
	isSecondTry := from.tags != ""
	if !found || isSecondTry {
		s.unbuildable = append(s.unbuildable, finding.Problem{
			Package: name, Dir: filepath.Dir(name), File: name,
			Message: "not analyzed, since no build was found that includes it; exclude it in precisionvet.toml",
		})
		return
	}
	other.dir, other.env = from.dir, append(other.env, from.env...)
	other.files, other.patterns = []string{name}, packagePatterns(from.dir, []string{name})
	for _, t := range s.targets {
		// Its files are still set, so it has not run yet.
		if t != from && t.files != nil && t.dir == other.dir && t.tags == other.tags && slices.Equal(t.env, other.env) {
			t.files = append(t.files, name)
			t.patterns = packagePatterns(t.dir, t.files)
			return
		}
	}
	s.targets = append(s.targets, other)
}

func declaresAnything(file *ast.File) bool {
	for _, decl := range file.Decls {
		if general, ok := decl.(*ast.GenDecl); !ok || general.Tok != token.IMPORT {
			return true
		}
	}
	return false
}

// customTags lists the tags in a file's constraint that only -tags can set.
func customTags(file *ast.File) []string {
	reserved := strings.FieldsFunc(strings.Join(platforms, "/")+"/zos/cgo/unix/gc/gccgo", func(r rune) bool { return r == '/' })
	var tags []string
	note := func(tag string) bool {
		isVersioned := strings.Contains(tag, ".") // go1.21, amd64.v3
		if !isVersioned && !slices.Contains(reserved, tag) && !slices.Contains(tags, tag) {
			tags = append(tags, tag)
		}
		return false
	}
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if expr, err := constraint.Parse(comment.Text); err == nil && comment.Pos() < file.Package {
				// Eval visits every tag.
				expr.Eval(note)
			}
		}
	}
	return tags
}

// buildThatIncludes looks for a platform, a setting of cgo and some of the custom tags with which go builds a file.
func buildThatIncludes(name string, text []byte, custom []string, userTags string) (*target, bool) {
	context := build.Default
	context.OpenFile = func(string) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(text)), nil }
	host := context.GOOS + "/" + context.GOARCH
	for _, platform := range append([]string{host}, platforms...) {
		context.GOOS, context.GOARCH, _ = strings.Cut(platform, "/")
		for _, cgo := range []string{"1", "0"} {
			context.CgoEnabled = cgo == "1"
			for _, context.BuildTags = range tagChoices(custom, userTags) {
				if match, _ := context.MatchFile(filepath.Split(name)); match {
					// The comma makes even an empty list replace the user's.
					tags := strings.Join(context.BuildTags, ",") + ","
					return &target{tags: tags, env: []string{"GOOS=" + context.GOOS, "GOARCH=" + context.GOARCH, "CGO_ENABLED=" + cgo}}, true
				}
			}
		}
	}
	return nil, false
}

// tagChoices lists each combination of the custom tags, together with the user's other ones.
func tagChoices(custom []string, userTags string) [][]string {
	others := strings.FieldsFunc(userTags, func(r rune) bool { return r == ',' || r == ' ' })
	choices := [][]string{slices.DeleteFunc(others, func(tag string) bool { return slices.Contains(custom, tag) })}
	for _, tag := range custom[:min(len(custom), maxTags)] {
		for _, without := range choices {
			choices = append(choices, append(slices.Clone(without), tag))
		}
	}
	return choices
}
