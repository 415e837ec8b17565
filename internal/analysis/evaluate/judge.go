package evaluate

import (
	"fmt"
	"slices"
)

// A Judgement is what a fix does to the results of a path.
type Judgement struct {
	// Repairs means that the witness comes out right or is refused.
	Repairs bool

	// Complete means that every input which was wrong now comes out right.
	Complete bool

	// Breaks means that an everyday input was right, and is now wrong or refused.
	Breaks bool

	// Change describes the first result that was right, or as right as it could be, and
	// differs now. It is empty if there is none, and only then can the fix be safe.
	Change string
}

// Judge runs a path and its replacement, which has the same inputs. witness may be nil.
func Judge(old, fixed *Term, witness *Witness) Judgement {
	return Judgement{Repairs: true, Complete: true}.Also(old, fixed, witness)
}

// Also adds one more path that the same fix changes.
func (j Judgement) Also(old, fixed *Term, witness *Witness) Judgement {
	isMended := func(got, want value) bool { return got.state == refused || isExact(got, want) }
	if witness != nil {
		j.Repairs = j.Repairs && isMended(newRun(witness.trial.inputs, false).of(fixed), newRun(witness.trial.inputs, true).of(old))
	}
	if len(old.inputs()) > maxClimbers && j.Change == "" {
		j.Change = "the computation has more inputs than are tried"
	}
	if old.varies() && j.Change == "" {
		j.Change = "only one of the constants that the code picks from is tried"
	}
	if fixed.dependsOnForeignFloat() && j.Change == "" {
		j.Change = "a big.Float from elsewhere may have any precision"
	}
	for trial := range trials(old, old) {
		// Extreme inputs can only show that the fix needs review, or that it is not complete.
		isSettled := j.Change != "" && (witness == nil || !j.Complete)
		if j.Breaks || isSettled && !trial.everyday {
			break
		}
		exact, repaired := newRun(trial.inputs, true), newRun(trial.inputs, false)
		want, before, after := exact.of(old), newRun(trial.inputs, false).of(old), repaired.of(fixed)
		if want.state != computed || before.state >= refused || after.state == impossible {
			continue
		}
		if j.Change == "" && repaired.roundsBigFloat {
			j.Change = "results are still rounded in binary, at another bit"
		}
		// If the code rounds to nearest, either neighbour counts as right.
		wasRight := isRight(before, want) || before.state == computed && (exact.offGrid || !terminates(want))
		if !wasRight {
			j.Complete = j.Complete && isExact(after, want)
			continue
		}
		change := describeChange(trial, before, after)
		if j.Change == "" {
			j.Change = change
		}
		isOrdinary := trial.everyday && !exact.offGrid && !exact.cutsFraction && terminates(want)
		if isOrdinary && !isRight(after, want) {
			j.Breaks, j.Change = true, change
		}
	}
	return j
}

// describeChange returns "" if nothing that the code can see has changed.
func describeChange(trial trial, before, after value) string {
	given := trial.given()
	if given == "" {
		given = "the constant"
	} else if len(trial.order) > 1 {
		given = "the input " + given
	}
	switch {
	case after.state == refused:
		return given + " is refused"
	case before.form.Kind == BigFloat && after.form.Kind == BigFloat && before.form.Bits != after.form.Bits:
		// Code out of sight may multiply it and cut, where more bits show an error that rounding hid.
		return fmt.Sprintf("other code gets %d bits, not %d", after.form.Bits, before.form.Bits)
	case !isSame(before, after) || before.text != after.text:
		return fmt.Sprintf("%s gives %v, not %v", given, after, before)
	}
	return ""
}

// dependsOnForeignFloat reports whether a path takes a big.Float whose precision is not known, and computes
// with it, compares it or prints its shortest digits. What a fix does to such a result depends on that precision.
func (t *Term) dependsOnForeignFloat() bool {
	isForeign := func(input *Term) bool { return input.Form.Kind == BigFloat }
	return t.Find(func(step *Term) bool {
		needsPrecision := len(step.Args) == 2 || step.Op == Print && step.Places < 0
		return needsPrecision && slices.ContainsFunc(step.inputs(), isForeign)
	}) != nil
}
