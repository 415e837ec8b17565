package fix

import (
	"cmp"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
)

// ReviewSuffix ends the title of a fix that needs review. The analysis API has no other place to say so.
const ReviewSuffix = " (needs review)"

// NeedsReview reports whether the fix with this title needs review.
func NeedsReview(title string) bool { return strings.HasSuffix(title, ReviewSuffix) }

// Judged takes the evaluator's word on the fix: it is shown to change no right result, or its title says which.
func (f *Fix) Judged(j evaluate.Judgement) {
	switch {
	case !j.Repairs:
		f.doubt = "this alone does not mend the example, which loses digits at another step too"
	case j.Change != "":
		f.doubt = j.Change
	default:
		f.shown = true
	}
}

// Prove is Judged for a fix that is no arithmetic, and that acts only on input which failed or came out wrong before.
func (f *Fix) Prove() { f.shown = true }

// Doubt makes the fix need review, whatever else is shown. The first change that it is told of goes into the title.
func (f *Fix) Doubt(change string) { f.doubt = cmp.Or(f.doubt, change) }

// Reclass is Doubt for a fix that has grown since it was judged, so that the earlier reason no longer holds.
func (f *Fix) Reclass(change string) { f.doubt = change }

// IsSafe reports whether the fix can be applied without review. A fix is not until it is shown to be.
func (f *Fix) IsSafe() bool { return f.shown && f.doubt == "" }

// Compiles is false for a fix that needs a predeclared name which the code has given another meaning.
func (f *Fix) Compiles() bool { return !f.blocked }

func (f *Fix) fullTitle() string {
	if f.IsSafe() {
		return f.Title
	}
	return f.Title + "; " + cmp.Or(f.doubt, "not every use is in sight") + ReviewSuffix
}
