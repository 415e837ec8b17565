package flow

import (
	"go/types"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A Format is how a number is printed, in the terms of strconv.FormatFloat.
type Format struct {
	Verb      byte // as fmt or strconv has it; 0 if it is not known
	Precision int  // -1 for the fewest digits that identify the number
	Flags     bool // there is a width or a flag as well
	Implied   bool // the precision is the default of the verb
	Computed  bool // the code works out the precision, and the rest is left unknown
}

// FormatOf says how a call prints an argument. element is its place among variadic arguments, or -1.
func FormatOf(call *Call, element int) Format {
	if call.Bits > 0 {
		verb, _ := Int(call.Args[call.Bits-1])
		precision, known := Int(call.Args[call.Bits])
		if !known {
			return Format{Computed: true}
		}
		return Format{Verb: byte(verb), Precision: int(precision)}
	}
	if !takesFormat(call) {
		return Format{Verb: 'v', Precision: -1}
	}
	if format, known := Text(call.Args[len(call.Args)-2]); known && element >= 0 {
		return parseFormat(format, element)
	}
	return Format{}
}

// PrintsPlaces reports whether c is the method that prints a big number with so many places.
func (c *Call) PrintsPlaces() bool {
	if c.Func == nil || len(c.Args) != 2 {
		return false
	}
	number, _ := model.NumberOf(c.Args[0].Type())
	return number.Fixed == "$0."+c.Func.Name()+"($1)"
}

func takesFormat(call *Call) bool {
	return call.Func.Signature().Variadic() && strings.HasSuffix(call.Func.Name(), "f")
}

var directive = regexp.MustCompile(`%([-+# 0-9.*]*)(?:\[(\d+)\])?([-+# 0-9.*]*)([a-zA-Z%])`)

// parseFormat finds the directive that a format applies to an argument.
func parseFormat(format string, argument int) Format {
	next := 0
	for _, match := range directive.FindAllStringSubmatch(format, -1) {
		modifiers, verb := match[1]+match[3], match[4][0]
		if verb == '%' {
			continue
		}
		if explicit, err := strconv.Atoi(match[2]); err == nil {
			next = explicit - 1
		}
		if next += strings.Count(modifiers, "*"); next != argument {
			next++
			continue
		}
		flags, digits, hasPrecision := strings.Cut(modifiers, ".")
		found := Format{Verb: verb, Precision: -1, Flags: flags != ""}
		switch {
		case verb == 'v' && strings.ContainsAny(flags, "+#"):
			return Format{}
		case digits == "*":
			return Format{Computed: verb == 'f'}
		case hasPrecision:
			found.Precision, _ = strconv.Atoi(digits)
		case strings.IndexByte("fFeE", verb) >= 0:
			found.Precision, found.Implied = 6, true
		}
		return found
	}
	return Format{}
}

// printing says what a call that prints does to a number.
func (p *Package) printing(call *Call, element int) Usage {
	format := FormatOf(call, element)
	switch {
	case call.Bits == 0 && p.isStandardError(call.Args[0]):
		return Logged
	case format.Computed, call.Bits > 0 && format.Verb == 0:
		return PrintedFixed
	case format.Verb == 0:
		// A format that is not known is a logger's, and %+v and %#v are for the programmer's eye.
		return Logged
	case format.Verb == 'T':
		return Reflected
	case strings.IndexByte("vfFeEgG", format.Verb) < 0:
		return 0
	case format.Precision == 0 && format.Verb == 'f':
		return PrintedWhole
	case format.Precision >= 0:
		return PrintedFixed
	case p.isSpaced(call, element):
		return Printed | Spaced
	}
	return Printed
}

func (p *Package) isStandardError(writer ssa.Value) bool {
	for _, origin := range p.Origins(writer, Back{Local: true, Stop: func(v ssa.Value) bool { return Member(v) != nil }}) {
		if member := Member(origin); member != nil && member.Name() == "Stderr" && member.Pkg().Path() == "os" {
			return true
		}
	}
	return false
}

// isSpaced reports whether fmt.Print puts a space beside an operand. It does so unless one of the two is a string.
func (p *Package) isSpaced(call *Call, element int) bool {
	if element < 0 || takesFormat(call) || strings.HasSuffix(call.Func.Name(), "ln") {
		return false
	}
	for _, put := range p.Contents(call.Args[len(call.Args)-1], Back{Local: true}).Puts {
		at, _ := Int(put.Key)
		isNeighbour := int(at) == element-1 || int(at) == element+1
		if isNeighbour && !syntax.Is(p.Same(put.Value).Type(), types.IsString) {
			return true
		}
	}
	return false
}
