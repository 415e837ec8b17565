package flow

import (
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A Fate is a set of things that happen to a value.
type Fate uint32

// Fates.
const (
	Encoded      Fate = 1 << iota // handed to another program
	Printed                       // written with the fewest digits that identify it
	PrintedWhole                  // written with no decimals
	PrintedFixed                  // written with so many decimals
	Spaced                        // printed with a space beside it only because it is no string
	Logged                        // part of a message for people
	Approximated                  // a metric, or input to an inexact function
	Computed                      // an operand of arithmetic
	Compared
	TestedWhole // asked whether it has a fraction
	Keyed       // the key of a map
	Asserted    // an interface asserted to be a float64
	Reflected   // told apart by its dynamic type, out of sight
	Converted   // converted to another numeric type
	MadeInteger // converted from a float or a big number to an integer
	MadeFloat   // a big number rounded to a float
	MadeBig     // a float made into a big number
	Rounded     // a big.Float that receives a result at its own precision
	Precise     // a big.Float that is given a precision
	Used        // an argument of some other tabled function
	Returned    // a result for callers out of sight
	Stored      // put where code out of sight can read it
	Passed      // an argument of an unknown function

	Escaped = Returned | Stored | Passed
)

// A Use is one thing that happens to a traced value.
type Use struct {
	Fate  Fate
	Instr ssa.Instruction
	Value ssa.Value // the traced value as Instr sees it
	Call  *Call     // if Instr is one
	Index int       // of the argument or the result

	Object types.Object // the function, field or variable by which the value escapes
	Remote bool         // Fate happens inside the called function
	Hint   Hint         // of the key that last selected the value
}

// A Hint is what a key or a field's name says of an untyped value.
type Hint uint8

// Hints.
const (
	NoHint  Hint = iota
	Textual      // it is no number
	Measure      // it is a number far below 2^53
)

// Uses is the outcome of a trace.
type Uses []Use

// Fate is all that happens to the value.
func (uses Uses) Fate() Fate {
	var all Fate
	for _, use := range uses {
		all |= use.Fate
	}
	return all
}

// With returns the uses that have one of the fates.
func (uses Uses) With(fates Fate) Uses {
	return slices.DeleteFunc(slices.Clone(uses), func(use Use) bool { return use.Fate&fates == 0 })
}

// Pos returns a source position for the use.
func (u Use) Pos() token.Pos {
	if pos := u.Instr.Pos(); pos.IsValid() {
		return pos
	}
	return u.Instr.Parent().Pos()
}

// Programs have their own loggers, encoders and metrics, and name them alike.
var (
	loggers = syntax.NewVocabulary("log logger logging klog glog tflog hclog logf logln debug debugf debugln debugw trace tracef " +
		"info infof infoln infow warn warnf warnln warnw warning warningf error errorf errorln errorw fatal fatalf fatalln panicf crit wrapf")
	encoders = syntax.NewVocabulary("json marshal encode serialize exec query insert upsert")
	decoders = syntax.NewVocabulary("unmarshal decode bind parse read scan validate valid")
	metrics  = syntax.NewVocabulary("gauge histogram metric meter observe observer statsd telemetry ewma")
)

// fateOf says what a call does to an argument, or 0 if the table and the name do not tell.
// element is the place of the value among variadic arguments, or -1.
func (p *Package) fateOf(call *Call, index, element int) (fate Fate, known bool) {
	if call.Has(model.Reflects) {
		fate = Reflected
	}
	switch {
	case call.Has(model.Logs):
		return Logged, true
	case call.Has(model.Approximates) || call.Func != nil && p.Approximate(call.Func):
		return Approximated, true
	case call.Has(model.Encodes):
		return fate | Encoded, true
	case call.Has(model.Prints):
		return fate | p.printing(call, element), true
	case call.Has(model.SetsPrecision) && (call.InPlace && index == 0 || !call.InPlace && index == call.Arg):
		return Precise, true
	case call.Has(model.Rounds) && index == 0:
		return Rounded, true
	case call.Has(model.ToFloat):
		return MadeFloat, true
	case call.Has(model.ToInt):
		return MadeInteger, true
	case call.Has(model.FromFloat) && index == call.Arg:
		return MadeBig, true
	case call.Has(model.Wraps):
		return Passed, true
	case call.Has(model.Computes):
		return Computed, true
	case call.Op >= model.Cmp && call.Op <= model.Equal, call.Has(model.Inspects) && syntax.Is(call.Args[index].Type(), types.IsString):
		return Compared, true
	case call.Op == model.IsWhole:
		return TestedWhole, true
	case call.Has(model.Inspects) || fate != 0:
		return fate, true
	case call.Role != 0 || call.Op != model.NoOp:
		return Used, true
	case call.Func == nil:
		return 0, false
	case p.isCalled(call, loggers) && !returnsText(call.Func) && !takesRecord(call, index):
		return Logged, true
	case p.isCalled(call, metrics):
		return Approximated, true
	}
	return 0, false
}

// isCalled reports whether the callee, its package or its receiver has a name from the vocabulary.
func (p *Package) isCalled(call *Call, words syntax.Vocabulary) bool {
	if words.In(call.Func.Name()) || call.Func.Pkg() != nil && call.Func.Pkg() != p.Types && words.In(call.Func.Pkg().Name()) {
		return true
	}
	if call.Func.Signature().Recv() == nil {
		return false
	}
	named := model.Named(call.Args[0].Type())
	return named != nil && words.In(named.Obj().Name())
}

// takesRecord reports whether an argument is a struct, which an audit log stores and a logger does not take.
func takesRecord(call *Call, index int) bool {
	_, isStruct := syntax.Element(call.Args[index].Type()).Underlying().(*types.Struct)
	_, isNumber := model.NumberOf(call.Args[index].Type())
	return isStruct && !isNumber
}

// isEncoder reports whether an unknown function takes an untyped value under a name that says it writes it out.
func isEncoder(call *Call, index int) bool {
	return call.Func != nil && syntax.IsAny(syntax.Element(call.Args[index].Type())) && encoders.In(call.Func.Name()) && !decoders.In(call.Func.Name())
}

func returnsText(fn *types.Func) bool {
	results := fn.Signature().Results()
	return results.Len() > 0 && syntax.Is(syntax.Element(results.At(0).Type()), types.IsString|types.IsNumeric)
}

// printing says how a call prints a number.
func (p *Package) printing(call *Call, element int) Fate {
	if call.Bits > 0 {
		digits, _ := Int(call.Args[call.Bits])
		if format, _ := Int(call.Args[call.Bits-1]); digits == 0 && format == 'f' && Constant(call.Args[call.Bits]) != nil {
			return PrintedWhole
		}
		if digits >= 0 {
			return PrintedFixed
		}
		return Printed
	}
	for _, origin := range p.Origins(call.Args[0], Back{Local: true, Stop: func(v ssa.Value) bool { return Member(v) != nil }}) {
		if member := Member(origin); member != nil && member.Name() == "Stderr" {
			return Logged
		}
	}
	if name := call.Func.Name(); call.Func.Signature().Variadic() && !strings.HasSuffix(name, "f") && !strings.HasSuffix(name, "ln") && element >= 0 {
		// Print puts a space between operands unless one is a string, which a json.Number is.
		for _, put := range p.Contents(call.Args[len(call.Args)-1], Back{Local: true}).Puts {
			if at, _ := Int(put.Key); (int(at) == element-1 || int(at) == element+1) && !syntax.Is(p.Same(put.Value).Type(), types.IsString) {
				return Printed | Spaced
			}
		}
	}
	if !call.Func.Signature().Variadic() || !strings.HasSuffix(call.Func.Name(), "f") {
		return Printed
	}
	format, known := Text(call.Args[len(call.Args)-2])
	if !known || element < 0 {
		return Logged
	}
	switch verb := verbFor(format, element); {
	case verb == "":
		return 0
	case strings.Contains(verb, "#") || verb == "+v":
		return Logged
	case strings.HasSuffix(verb, ".0f") || strings.HasSuffix(verb, ".f"):
		return PrintedWhole
	case strings.ContainsAny(verb, "feEF") || strings.Contains(verb, ".") && strings.ContainsAny(verb, "gGv"):
		return PrintedFixed
	case strings.ContainsAny(verb, "vgG"):
		return Printed
	case verb == "T":
		return Reflected
	}
	return 0
}

var directive = regexp.MustCompile(`%([-+# 0-9.*]*)(?:\[(\d+)\])?([-+# 0-9.*]*[a-zA-Z%])`)

// verbFor returns the flags and verb that a format applies to an argument.
func verbFor(format string, argument int) string {
	next := 0
	for _, match := range directive.FindAllStringSubmatch(format, -1) {
		verb := match[1] + match[3]
		if strings.HasSuffix(verb, "%") {
			continue
		}
		if explicit, err := strconv.Atoi(match[2]); err == nil {
			next = explicit - 1
		}
		next += strings.Count(verb, "*")
		if next == argument {
			return verb
		}
		next++
	}
	return ""
}

// String names the gravest of the fates, to follow "the value is".
func (f Fate) String() string {
	for _, each := range []struct {
		fate Fate
		name string
	}{
		{MadeInteger, "made an integer"}, {Keyed, "used as a key"}, {Encoded, "encoded"}, {Printed | PrintedWhole, "printed"},
		{MadeBig, "made a big number"}, {Compared, "compared"}, {Rounded, "overwritten"}, {Computed, "computed with"},
		{Returned, "returned"}, {Stored, "stored"}, {Passed, "passed on"},
	} {
		if f&each.fate != 0 {
			return each.name
		}
	}
	return "used"
}
