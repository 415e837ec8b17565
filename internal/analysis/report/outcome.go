package report

import (
	"go/token"

	"github.com/precisionvet/precisionvet/internal/settings"
)

// An Outcome is the result of each pass. It tells a driver what diagnostics have no place for.
type Outcome struct {
	// Verdicts has one entry for each diagnostic, and for each finding that only its level keeps
	// back up to strict. With settings.Flags.Explain it has one for every candidate.
	Verdicts []Verdict
}

// A Verdict is what became of one candidate.
type Verdict struct {
	Pos, End token.Pos
	Kind     string
	Message  string // as a diagnostic has it
	Status   Status
	Level    settings.Level // the lowest that reports it, unless Status is Exact

	// The rest is set only with settings.Flags.Explain.
	Path     []Place // from the source to the use
	Witness  string  // such as "19.99 becomes 1998"
	Everyday bool    // the witness is an ordinary value
	Harmless string  // why no value is lost, or none that is used
	Signals  []Signal
}

// A Status says whether a candidate is reported, and why not.
type Status string

// Statuses.
const (
	Reported   Status = "reported"
	AboveLevel Status = "above-level" // a higher level would report it
	Ignored    Status = "ignored"     // by a directive
	Disabled   Status = "disabled"    // by the settings
	Exact      Status = "exact"       // no level reports it
)

// A Place is a step on a value's way.
type Place struct {
	Pos     token.Pos
	Message string
}

// A Signal is a piece of evidence that moved a level, or would have.
type Signal struct {
	Name   string
	Effect string // "raises", "lowers" or "dismisses"
	Reason string
}
