// Package settings says what the user has asked to be reported, by flags and in precisionvet.toml.
package settings

import (
	"flag"
	"path/filepath"
	"slices"

	"github.com/precisionvet/precisionvet/internal/catalog"
)

// Flags are the options of this process, which all passes share. They win over the settings file.
var Flags struct {
	Level      Level
	LevelGiven bool // Level wins even if it is Default

	Enabled  []string // passes that run although the file disables them
	Disabled []string // each a "pass" or a "pass/kind"

	Tests       bool // analyze _test.go files, and do not hold code that supports tests to a lower standard
	UnsafeFixes bool // the fixes that need review are applied too
	Explain     bool // keep a verdict for every candidate, with its path and its signals
}

// Register adds the flags that an analyzer takes under a stock driver.
func Register(flags *flag.FlagSet) {
	flags.Func("level", "report at this `level`: default, strict or audit", SetLevel)
	flags.BoolVar(&Flags.Tests, "tests", false, "also check tests, their helpers and examples")
	flags.BoolVar(&Flags.UnsafeFixes, "unsafe-fixes", false, "with -fix, also apply the fixes that need review")
}

// SetLevel takes the value of a -level flag.
func SetLevel(name string) error {
	if err := Flags.Level.UnmarshalText([]byte(name)); err != nil {
		return err
	}
	Flags.LevelGiven = true
	return nil
}

// A Choice is what is to be reported in one source file.
type Choice struct {
	Level    Level
	Disabled []string // each a "pass" or a "pass/kind"
	Excluded bool
}

// For returns the choice for a source file, from the flags and the nearest settings file above it.
func For(filename string) (Choice, error) {
	filename, err := filepath.Abs(filename)
	if err != nil {
		return Choice{}, err
	}
	nearest, err := find(filepath.Dir(filename))
	if err != nil {
		return Choice{}, err
	}
	var choice Choice
	if nearest != nil {
		choice = nearest.choose(filename)
	}
	if Flags.LevelGiven || Flags.Level != Default {
		choice.Level = Flags.Level
	}
	choice.Disabled = slices.DeleteFunc(choice.Disabled, func(name string) bool { return slices.Contains(Flags.Enabled, name) })
	choice.Disabled = append(choice.Disabled, Flags.Disabled...)
	return choice, nil
}

// Wants reports whether findings of a kind are asked for, at any level.
func (c Choice) Wants(pass, kind string) bool {
	return !c.Excluded && !slices.ContainsFunc(c.Disabled, func(name string) bool { return catalog.Covers(name, pass, kind) })
}
