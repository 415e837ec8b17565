package settings

import (
	"crypto/sha256"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// A file is a precisionvet.toml.
type file struct {
	*document
	dir string
	sum [sha256.Size]byte
}

// A document is the content of a file. Teams have it stored, so a key may be added but never removed or changed.
type document struct {
	Level     levelName  `toml:"level"`
	Disable   []kindName `toml:"disable"`
	Exclude   []pattern  `toml:"exclude"`
	Overrides []override `toml:"override"`
}

// An override holds for some paths. A later one wins over an earlier.
type override struct {
	Paths   []pattern  `toml:"paths"`
	Level   *levelName `toml:"level"`
	Disable []kindName `toml:"disable"`
}

// choose takes the absolute name of a source file below the directory of f.
func (f *file) choose(filename string) Choice {
	relative := strings.TrimPrefix(filepath.ToSlash(strings.TrimPrefix(filename, f.dir)), "/")
	choice := Choice{Level: f.Level.value, Excluded: anyMatches(f.Exclude, relative)}
	disabled := slices.Clone(f.Disable)
	for _, override := range f.Overrides {
		if !anyMatches(override.Paths, relative) {
			continue
		}
		if override.Level != nil {
			choice.Level = override.Level.value
		}
		disabled = append(disabled, override.Disable...)
	}
	for _, name := range disabled {
		choice.Disabled = append(choice.Disabled, name.text)
	}
	return choice
}

// A levelName is a struct, like the types below, since the decoder sets a number or a string type unchecked.
type levelName struct{ value Level }

func (n *levelName) UnmarshalText(text []byte) error { return n.value.UnmarshalText(text) }

// A kindName is a "pass" or a "pass/kind".
type kindName struct{ text string }

func (n *kindName) UnmarshalText(text []byte) error {
	n.text = string(text)
	return CheckName(n.text)
}

// A pattern is a glob from the directory of the settings file.
type pattern struct{ glob string }

func (p *pattern) UnmarshalText(text []byte) error {
	p.glob = path.Clean(string(text))
	leavesDirectory := path.IsAbs(p.glob) || p.glob == ".." || strings.HasPrefix(p.glob, "../")
	switch {
	case len(text) == 0 || !doublestar.ValidatePattern(p.glob):
		return fmt.Errorf("%q is no valid pattern", text)
	case leavesDirectory:
		return fmt.Errorf("the pattern %q must lead down from the folder of this file, as \"legacy/**\" does", text)
	case p.glob == ".":
		p.glob = "**"
	}
	return nil
}

// anyMatches reports whether a pattern matches a file, or a folder that holds it.
func anyMatches(patterns []pattern, relative string) bool {
	for _, p := range patterns {
		for name := relative; name != "."; name = path.Dir(name) {
			if doublestar.MatchUnvalidated(p.glob, name) {
				return true
			}
		}
	}
	return false
}
