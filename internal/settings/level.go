package settings

import (
	"fmt"
	"slices"
)

// A Level says how much evidence a finding has. Each level includes those before it.
type Level uint8

// Levels.
const (
	Default Level = iota // worth failing CI for
	Strict               // every true loss that reaches a use
	Audit                // every lossy step that is not proven exact
)

var levelNames = []string{"default", "strict", "audit"}

func (l Level) String() string { return levelNames[l] }

// MarshalText spells the level.
func (l Level) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads the name of a level.
func (l *Level) UnmarshalText(name []byte) error {
	i := slices.Index(levelNames, string(name))
	if i < 0 {
		return fmt.Errorf("%w (the levels are default, strict and audit)", unknown(string(name), "level", levelNames))
	}
	*l = Level(i)
	return nil
}
