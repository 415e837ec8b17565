// Package settings says what the user has asked to be reported.
package settings

import (
	"flag"
	"slices"

	"github.com/precisionvet/precisionvet/internal/catalog"
)

// Flags are the options of this process, which all passes share.
var Flags struct {
	Level       Level
	Tests       bool // analyze _test.go files, and do not hold code that supports tests to a lower standard
	UnsafeFixes bool // a stock driver's -fix also applies the fixes that need review
	Explain     bool // keep a verdict for every candidate, with its path and its signals
}

// Register adds the flags that an analyzer takes under a stock driver.
func Register(flags *flag.FlagSet) {
	flags.TextVar(&Flags.Level, "level", Default, "report at this level: default, strict or audit")
	flags.BoolVar(&Flags.Tests, "tests", false, "also check tests, their helpers and examples")
	flags.BoolVar(&Flags.UnsafeFixes, "unsafe-fixes", false, "with -fix, also apply the fixes that need review")
}

// A Choice is what is to be reported in one source file.
type Choice struct {
	Level    Level
	Disabled []string // each a "pass" or a "pass/kind"
	Excluded bool
}

// For returns the choice for a source file.
func For(filename string) (Choice, error) { return Choice{Level: Flags.Level}, nil }

// Wants reports whether findings of a kind are asked for, at any level.
func (c Choice) Wants(pass, kind string) bool {
	return !c.Excluded && !slices.ContainsFunc(c.Disabled, func(name string) bool { return catalog.Covers(name, pass, kind) })
}
