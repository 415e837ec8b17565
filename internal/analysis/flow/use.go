package flow

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// A Usage is a set of things that happen to a value.
type Usage uint32

// Usages.
const (
	Encoded      Usage = 1 << iota // handed to another program
	Printed                        // written with the fewest digits that identify it
	PrintedWhole                   // written with no decimals
	PrintedFixed                   // written with so many decimals
	Spelled                        // an integer that is written with all its digits
	Spaced                         // printed with a space beside it only because it is no string
	Logged                         // part of a message for people
	Approximated                   // a metric, or input to an inexact function
	Computed                       // an operand of arithmetic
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

	Harmless = Logged | Approximated
	Escaped  = Returned | Stored | Passed
	Written  = Printed | PrintedWhole | PrintedFixed
)

// A Use is one thing that happens to a traced value.
type Use struct {
	How   Usage
	Instr ssa.Instruction
	Value ssa.Value // the traced value as Instr sees it
	Call  *Call     // if Instr is one
	Index int       // of the argument or the result

	Object types.Object // the function, field or variable by which the value escapes
	Remote bool         // the usage happens inside the called function
	Format Format       // if Instr prints the value
}

// Is reports whether the use has one of the usages.
func (u Use) Is(usages Usage) bool { return u.How&usages != 0 }

// Sides returns the two values that a use compares, or nil.
func (u Use) Sides() (x, y ssa.Value) {
	if comparison, ok := u.Instr.(*ssa.BinOp); ok {
		return comparison.X, comparison.Y
	}
	if u.Call != nil && len(u.Call.Args) == 2 {
		return u.Call.Args[0], u.Call.Args[1]
	}
	return nil, nil
}

// Pos returns a source position for the use.
func (u Use) Pos() token.Pos {
	if pos := u.Instr.Pos(); pos.IsValid() {
		return pos
	}
	return u.Instr.Parent().Pos()
}

// Uses is the outcome of a trace.
type Uses []Use

// How is all that happens to the value.
func (uses Uses) How() Usage {
	var all Usage
	for _, use := range uses {
		all |= use.How
	}
	return all
}

// Has reports whether any use has one of the usages.
func (uses Uses) Has(usages Usage) bool { return uses.How()&usages != 0 }

// With returns the uses that have one of the usages.
func (uses Uses) With(usages Usage) Uses {
	return uses.Where(func(use Use) bool { return use.Is(usages) })
}

// Where returns the uses that keep accepts.
func (uses Uses) Where(keep func(Use) bool) Uses {
	var kept Uses
	for _, use := range uses {
		if keep(use) {
			kept = append(kept, use)
		}
	}
	return kept
}

// All reports whether there are uses, and match accepts each.
func (uses Uses) All(match func(Use) bool) bool {
	return len(uses) > 0 && !slices.ContainsFunc(uses, func(use Use) bool { return !match(use) })
}
