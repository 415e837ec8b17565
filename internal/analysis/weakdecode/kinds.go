package weakdecode

import (
	"cmp"
	"fmt"
	"go/types"
	"slices"

	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
)

func newKind(name string, standing evidence.Standing, more ...*evidence.Signal) *evidence.Kind {
	return &evidence.Kind{Name: name, Standing: standing, Signals: append(more, evidence.OrdinarySetting, evidence.Validator)}
}

var (
	rounded = newKind("rounded", evidence.PlainForm, evidence.FloatTarget)
	notWeak = &evidence.Kind{Name: "not-weak", Standing: evidence.StrictOnly}

	kinds = map[hazard]*evidence.Kind{
		outOfRange: newKind("out-of-range", evidence.PlainForm),
		fraction:   newKind("fraction", evidence.PlainForm),
		toFloat32:  rounded,
		toFloat64:  rounded,
		octal:      newKind("octal", evidence.PlainForm, evidence.FileModeField),
		boolText:   newKind("weak-bool", evidence.PlainForm, evidence.AddressField),
		floatText:  newKind("float-to-text", evidence.ByWitness, evidence.VersionField, evidence.NumbersChecked),
	}
)

// conclude picks the hazard to report among those that no hook covers, and reports whether there is one.
func (j *judge) conclude() bool {
	site := j.site
	open := slices.DeleteFunc(j.risks, site.covers)
	// Where numbers can come as numbers, padded text is no reason to report.
	reasons := slices.DeleteFunc(slices.Clone(open), func(risk Risk) bool { return risk.hazard == octal && risk.Leaf.Untyped })
	if len(reasons) == 0 || j.Syntax(site.Call) == nil {
		return false
	}
	worst := slices.MinFunc(reasons, func(a, b Risk) int { return cmp.Or(j.rank(a)-j.rank(b), int(a.hazard)-int(b.hazard)) }).hazard
	site.Risks = slices.DeleteFunc(reasons, func(risk Risk) bool { return risk.hazard != worst })
	site.Kind, site.hazards = kinds[worst], j.needed(open, worst)
	if !site.weak && worst&numeric != 0 {
		site.Kind = notWeak
	}
	return true
}

// needed returns the hazards that a full fix checks: each that a second run would report,
// and those others whose check is unlikely to refuse input that is meant.
func (j *judge) needed(open []Risk, worst hazard) hazard {
	var needed, optional, meant hazard
	for _, risk := range open {
		switch {
		case risk.hazard == octal && risk.Leaf.Untyped:
			optional |= octal
			if evidence.FileModeField.Holds(j.Package, &risk.Loss) {
				meant |= octal
			}
		case risk.hazard == floatText && !risk.Witness.Everyday && !evidence.VersionField.Holds(j.Package, &risk.Loss):
			optional |= floatText
		default:
			needed |= risk.hazard
		}
	}
	switch checksNumbers := needed&numeric != 0 || j.site.acts&numberPairs != 0; {
	case worst == floatText && j.site.isWeakByDefault():
		needed |= digitText
	case worst != floatText && checksNumbers:
		meant |= floatText
	}
	return needed | optional&^meant
}

// rank orders risks by how likely they are to matter. It reads no name, so that none decides a finding's kind or pass.
func (j *judge) rank(risk Risk) int {
	const likely, digitsInSettings, unlikely, unused = 0, 1, 2, 3
	isRounded := risk.hazard&(toFloat32|toFloat64) != 0
	switch {
	case len(risk.Uses) == 0, risk.hazard == floatText && evidence.NumbersChecked.Holds(j.Package, &risk.Loss):
		return unused
	case risk.hazard == floatText && risk.Leaf.ByDefault:
		return digitsInSettings
	case evidence.OrdinarySetting.Holds(j.Package, &risk.Loss),
		isRounded && evidence.FloatTarget.Holds(j.Package, &risk.Loss),
		!j.site.weak && risk.hazard&numeric != 0:
		return unlikely
	}
	return likely
}

// covers reports whether a hook that is in place deals with a risk.
func (s settings) covers(risk Risk) bool {
	if risk.isDefined && s.custom {
		return true
	}
	acts := func(from types.BasicKind) bool { return s.acts&pairBit(from, risk.Leaf.Type.Kind()) != 0 }
	switch risk.hazard {
	case boolText:
		return acts(types.Bool)
	case floatText:
		return acts(types.Float64)
	case octal:
		return acts(types.String)
	case toFloat32:
		return acts(types.Int) || acts(types.Float64) || acts(types.String)
	}
	return acts(types.Int) || acts(types.Float64)
}

// What says what the site does to the leaf of a risk.
func (s *Site) What(risk Risk) string {
	leaf := cmp.Or(risk.Leaf.Name, "its target")
	if risk.Leaf.Unseen {
		leaf = "a caller's field"
	}
	how := "weakly"
	if s.Kind == notWeak {
		how = "a number unchecked"
	}
	return fmt.Sprintf("%s decodes %s into %s (%s)", s.Call.Func.Name(), how, leaf, risk.Leaf.Type)
}
