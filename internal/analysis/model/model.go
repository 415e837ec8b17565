// Package model is the table of library functions that the analysis knows.
//
// A row says what a function does to a value and how to write its exact
// counterpart. Code is given as templates, in the notation of package fix;
// @lib stands for the library's own package.
package model

// A Row describes one function. Arguments are counted from the receiver.
type Row struct {
	Role Role
	Op   Op
	Arg  int

	// Base and Bits are the arguments that give a parser its base and bit size,
	// and Bits also a printer's digits or a float's precision. Zero means none.
	Base, Bits int

	// Rounding is how the function drops the digits after so many decimals. Places is the argument
	// that gives their number, or with Exponent its negative. Zero means that none are kept.
	Rounding Rounding
	Places   int
	Exponent bool

	// KeepsPlaces is the number of decimals that a quotient has, where no argument says so.
	KeepsPlaces int

	// Euclidean means that a quotient of integers is cut towards zero only for a dividend that is not negative.
	Euclidean bool

	// Wider names the counterpart of a Casts function that gives an int64.
	Wider string

	// Lost is the header of an if statement that holds when the call would lose $0.
	// For Wraps, it follows the receiver.
	Lost string

	// These are the exact counterparts of a FromFloat function: given an int64,
	// a uint64, decimal text, a *big.Float, or an int64 and a power of ten.
	// $r is the receiver. Parse takes any text, and gives an error as well.
	FromInt, FromUint, FromText, FromBig, FromScaled, Parse string

	// FromProduct is the counterpart of a function that takes a machine integer, given the two factors of that.
	FromProduct string

	// Option is the trailing argument that makes a decoder keep its numbers. Field names
	// the field of the result that holds what is decoded, where the result is not that itself.
	Option, Field string

	// Makes names the cty type of the result.
	Makes string
}

// Has reports whether the function has any of the roles.
func (r Row) Has(roles Role) bool { return r.Role&roles != 0 }

// A Number describes a library's exact number type.
type Number struct {
	Mutable bool // methods write their receiver and return it
	Integer bool
	Decimal bool // a float enters by its shortest digits, not its binary value
	Binary  bool // has a precision in bits
	Valuer  bool // goes to and from a database by itself
	Padded  bool // Text keeps trailing zeros
	Bits    int  // of an unsigned integer of fixed size

	Text, Copy    string // templates on $0; empty where there is no exact form
	Cmp           string // template on $0 and $1
	Fixed         string // template that prints $0 with $1 decimals
	Int64, Uint64 string // names of ToInt methods
	Truncated     string // for a type without them: a template on $0 for its integer part as a *big.Int

	// Changed is the header of an if statement that holds when the shortest
	// digits of the nearest float64 differ from $0.
	Changed string
}

// A Library is the rows of one package. A key holds one or more names,
// "Func" or "Type.Method"; "*" and "Type.*" stand for all that remain.
type Library struct {
	Paths   []string // without major versions; a trailing "/" takes in subpackages
	Forks   []string // earlier or copied packages with the same API, which the tests do not download
	Numbers map[string]Number
	Rows    map[string]Row
}

// Libraries lists the whole table.
func Libraries() []Library {
	var all []Library
	for _, group := range [][]Library{standard, jsonLibraries, yamlLibraries, numbers, chains, terraform, decoders, getters, sinks} {
		all = append(all, group...)
	}
	return all
}
