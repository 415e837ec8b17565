package weakdecode

import (
	"fmt"
	"go/constant"
	"go/token"
	"go/types"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/evaluate"
	"github.com/precisionvet/precisionvet/internal/analysis/evidence"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/interval"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A hazard is a set of ways in which decoding changes a value.
type hazard uint16

// Hazards, the worst first.
const (
	outOfRange hazard = 1 << iota // 70000 becomes 4464
	fraction                      // 2.75 becomes 2
	toFloat32                     // 16777217 becomes 16777216
	toFloat64                     // 2^53+1 becomes 2^53
	octal                         // "010" becomes 8
	boolText                      // true becomes "1"
	floatText                     // 1.10 becomes "1.1"
	digitText                     // 012345678901 becomes "12345678901"

	numeric = outOfRange | fraction | toFloat32 | toFloat64

	// ambiguous are those whose checks also refuse input that worked, such as 0.5 for a string.
	ambiguous = octal | floatText | digitText
)

// A Risk is a hazard at one leaf of a target.
type Risk struct {
	evidence.Loss
	Given token.Pos // the call that gives the target
	Field token.Pos // the leaf's declaration, if it is a field

	hazard    hazard
	isDefined bool // the leaf has a defined number type, which a hook may know
}

// leaf adds the risks of putting an input into a number or a string.
func (p *pairing) leaf(in input, target *types.Basic, isDefined bool, at place) {
	leaf := &evidence.Leaf{
		Name: at.name, Type: target, InMap: at.inMap, Unseen: at.unseen,
		Untyped: types.IsInterface(in.typ), ByDefault: p.site.isWeakByDefault(), NumbersChecked: p.site.acts&numberPairs != 0,
	}
	add := func(h hazard, witness *evaluate.Witness) {
		risk := Risk{
			Loss:  evidence.Loss{Node: p.Syntax(p.site.Call), Step: p.site.Call.Instr, Uses: at.uses, Witness: witness, Leaf: leaf},
			Given: p.call.Instr.Pos(), hazard: h, isDefined: isDefined && target.Kind() != types.String,
		}
		if at.field != nil {
			risk.Field = at.field.Pos()
		}
		if witness != nil {
			p.risks = append(p.risks, risk)
		}
	}
	switch {
	case target.Info()&types.IsString != 0 && (p.site.weak || p.site.oneZero != nil):
		add(boolText, spelledBool(in))
		add(floatText, spelledFloat(in, leaf))
	case target.Info()&types.IsInteger != 0:
		add(outOfRange, p.wrapped(in, target))
		add(fraction, cut(in))
		add(octal, p.padded(in))
	case target.Kind() == types.Float32 && syntax.Kind(in.typ) != types.Float32:
		add(toFloat32, p.rounded(in, target))
	case target.Kind() == types.Float64 && syntax.Is(in.typ, types.IsInteger):
		add(toFloat64, p.rounded(in, target))
	}
}

// mayBe reports whether the input can be of a type with one of the properties.
func (in input) mayBe(properties types.BasicInfo) bool {
	return types.IsInterface(in.typ) || syntax.Is(in.typ, properties)
}

func (in input) constant() constant.Value {
	if in.value == nil {
		return nil
	}
	return flow.Constant(in.value)
}

func (in input) isWhole() bool {
	return in.constant() != nil && constant.ToInt(in.constant()).Kind() == constant.Int
}

// text returns the input if it is constant text, and otherwise the example.
func (in input) text(example string) string {
	if in.constant() != nil {
		example, _ = flow.Text(in.value)
	}
	return example
}

func spelledBool(in input) *evaluate.Witness {
	if !in.mayBe(types.IsBoolean) || in.notBool {
		return nil
	}
	return evaluate.Known(`true becomes "1"`, true)
}

// spelledFloat takes a float for an everyday input where the source has that type, or a parser in sight makes it.
func spelledFloat(in input, leaf *evidence.Leaf) *evaluate.Witness {
	switch {
	case !in.mayBe(types.IsFloat) || in.isWhole():
		return nil
	case leaf.ByDefault:
		return evaluate.Known(`an unquoted 012345678901 becomes "12345678901", and 1.10 becomes "1.1"`, false)
	}
	return evaluate.Known(`an unquoted 1.10 becomes "1.1"`, !leaf.Untyped || in.document)
}

func cut(in input) *evaluate.Witness {
	switch {
	case !in.mayBe(types.IsFloat) || in.isWhole():
		return nil
	case in.constant() != nil:
		return evaluate.Known(fmt.Sprint(in.constant(), " loses its fraction"), true)
	}
	return evaluate.Known("2.75 becomes 2", true)
}

func (p *pairing) padded(in input) *evaluate.Witness {
	text := in.text("010")
	decimal, err := strconv.ParseInt(text, 10, 64)
	based, baseErr := strconv.ParseInt(text, 0, 64)
	if !p.site.weak || !in.mayBe(types.IsString) || err != nil || baseErr != nil || decimal == based {
		return nil
	}
	return evaluate.Known(fmt.Sprintf("%q becomes %d", text, based), true)
}

func (p *pairing) wrapped(in input, target *types.Basic) *evaluate.Witness {
	if !in.mayBe(types.IsInteger) && !in.isWhole() {
		return nil
	}
	limits := p.limitsOf(in)
	if !p.site.weak && target.Info()&types.IsUnsigned != 0 {
		// Only weak mode lets a negative number in.
		limits = limits.Meet(interval.Natural)
	}
	return p.witness(limits, target)
}

func (p *pairing) rounded(in input, target *types.Basic) *evaluate.Witness {
	if p.site.weak && syntax.Is(in.typ, types.IsString) {
		n, _ := strconv.ParseInt(in.text("16777217"), 10, 64)
		return p.witness(interval.Of(n, n), target)
	}
	if !in.mayBe(types.IsNumeric) || in.constant() != nil && !in.isWhole() {
		return nil
	}
	return p.witness(p.limitsOf(in), target)
}

// limitsOf bounds the whole numbers that an input may be.
func (p *pairing) limitsOf(in input) interval.Interval {
	instr, isComputed := in.value.(ssa.Instruction)
	switch {
	case in.isWhole():
		return p.bounds.Of(in.value, nil)
	case !syntax.Is(in.typ, types.IsInteger):
		return interval.Int64
	case isComputed:
		return p.bounds.Of(in.value, instr)
	}
	return p.bounds.OfType(in.typ)
}

// A conversion is what a witness depends on. A large target has many leaves of a few types.
type conversion struct {
	limits string
	target types.BasicKind
}

// witness runs the conversion of a whole number, on those of 32 bits first since they read best.
func (j *judge) witness(limits interval.Interval, target *types.Basic) *evaluate.Witness {
	key := conversion{limits.String(), target.Kind()}
	if witness, known := j.witnesses[key]; known {
		return witness
	}
	for _, tried := range []interval.Interval{limits.Meet(interval.Signed(32)), limits} {
		path := evaluate.NewInput(evaluate.Form{Kind: evaluate.BigInt}, tried).To(evaluate.Form{}).To(j.paths.FormOf(target))
		if j.witnesses[key] = path.Witness(evaluate.Search{}); j.witnesses[key] != nil {
			break
		}
	}
	return j.witnesses[key]
}
