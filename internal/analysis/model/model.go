// Package model is the table of library functions that the analysis knows.
//
// A row says what a function does to a value and how to write its exact
// counterpart. Code is given as templates, in the notation of package fix;
// @lib stands for the library's own package.
package model

import (
	"go/types"
	"regexp"
	"strings"
)

// A Role is a set of things that a function does.
type Role uint64

// Roles. "The operand" is the argument that Row.Arg names.
const (
	Keeps         Role = 1 << iota // the result holds the arguments
	Fills                          // the first argument receives the others
	Inspects                       // reads its arguments and keeps nothing
	Approximates                   // a metric, or a function that is inexact by nature
	Logs                           // writes a message for people
	Prints                         // writes numbers in their shortest form
	Encodes                        // hands a value to another program
	QuotesWide                     // writes 64-bit integers as JSON strings
	Reflects                       // treats a json.Number unlike a float64
	Exits                          // never returns
	Computes                       // arithmetic, as Row.Op says
	ToFloat                        // rounds a big number to a float
	ToInt                          // cuts a big number to a machine integer
	Wraps                          // stores an integer in a place whose size is known only at run time
	FromFloat                      // makes a big number of the operand, a float
	Wide                           // the result is read from outside and fills its type
	Parses                         // the operand is the text of that result
	OwnText                        // text whose shape the program controls
	GivenText                      // text that a person gives the program
	OpensFile                      // reads the file that the operand names
	Rounds                         // rounds to the receiver's precision
	ParsesInto                     // parses into the operand at its precision, 64 bits by default
	Makes64                        // makes a big.Float of 64 bits unless told otherwise
	SetsPrecision                  // chooses the operand's precision
	TenDigits                      // prints ten significant digits
	ParsesBool                     // reads 1, t and True as true
	DecodesJSON                    // decodes JSON into the operand
	DecodesText                    // decodes a document whose numbers lose their spelling
	MakesDecoder                   // makes a JSON decoder
	UsesNumber                     // tells a JSON decoder to keep numbers as text
	DecodesWeakly                  // decodes with mapstructure into the operand
	Configures                     // makes a mapstructure decoder from a configuration
	RunsDecoder                    // runs such a decoder
	Hooks                          // a decode hook, or a function that installs or composes some
	Collects                       // makes a cty collection, whose elements must agree
	TypesValue                     // makes a cty value of the operand's type
	Constrains                     // makes a cty type that may have optional attributes
	AsksOptional                   // asks a cty type about optional attributes
	DerivesType                    // makes a cty type from another
	Evaluates                      // makes a cty value of any type
	Converts                       // converts a cty value to the operand's type
	ChecksTypes                    // tells whether cty values or types agree
	Validates                      // fails unless the operand fits a Go value
)

// An Op is the meaning of a function where the roles do not say enough.
type Op uint8

// Ops. Operands are counted from Row.Arg.
const (
	NoOp Op = iota
	Same    // the operand's number in another form
	Add
	Sub
	Mul
	Quo
	Mod
	DivMod // the quotient, with the remainder left in a third operand
	And
	Rsh
	Grow // of any size
	Abs
	Neg
	Max
	Min
	Below // between zero and the operand
	Small // a count, a calendar field or a time in seconds
	Pow
	Pow10
	Length
	Cmp
	Less
	LessEqual
	Greater
	GreaterEqual
	Equal
	Sign
	IsNegative
	IsPositive
	BitLen
	IsInt64
	IsUint64
	IsWhole
	Bytes     // an unsigned number from its bytes
	Nest      // a cty object type round other types
	Unnest    // the type of a cty attribute
	Compose   // hooks run in order
	Install   // an option that replaces the hook
	OneZero   // the hook that spells bools 1 and 0
	Direct    // weak because the author chose so
	Options   // weak by default, and configured by trailing options
	Conf      // weak by default, and configured by a trailing struct
	Bare      // weak by default, with no configuration
	Fits      // tells the size or the range of a type at run time
	JoinPath  // a path from its parts
	Timestamp // takes a time in seconds, which a float64 holds
)

// A Row describes one function. Arguments are counted from the receiver.
type Row struct {
	Role Role
	Op   Op
	Arg  int

	// Base and Bits are the arguments that give a parser its base and bit size,
	// and Bits also a printer's digits or a float's precision. Zero means none.
	Base, Bits int

	// Lost is the header of an if statement that holds when the call would lose $0.
	// For Wraps, it follows the receiver.
	Lost string

	// These are the exact counterparts of a FromFloat function: given an int64,
	// a uint64, decimal text, a *big.Float, or an int64 and a power of ten.
	// $r is the receiver.
	FromInt, FromUint, FromText, FromBig, FromScaled string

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

	Text, Copy    string // templates on $0; empty where there is no exact form
	Cmp           string // template on $0 and $1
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
	Numbers map[string]Number
	Rows    map[string]Row
}

// Libraries lists the whole table.
func Libraries() []Library {
	var all []Library
	for _, group := range [][]Library{standard, numbers, chains, terraform, decoders, sinks} {
		all = append(all, group...)
	}
	return all
}

// A Package is a library's rows, indexed by name.
type Package struct {
	rows    map[string]Row
	numbers map[string]Number
}

var packages = func() map[string]*Package {
	index := map[string]*Package{}
	for _, lib := range Libraries() {
		pkg := &Package{rows: map[string]Row{}, numbers: lib.Numbers}
		for names, row := range lib.Rows {
			for name := range strings.FieldsSeq(names) {
				pkg.rows[name] = row
			}
		}
		for _, path := range lib.Paths {
			index[path] = pkg
		}
	}
	return index
}()

var majorVersion = regexp.MustCompile(`[/.]v\d+(/|$)`)

// Of returns the rows for pkg, or nil.
func Of(pkg *types.Package) *Package {
	if pkg == nil {
		return nil
	}
	path := pkg.Path()
	if _, after, ok := strings.Cut(path, "vendor/"); ok {
		path = after
	}
	// The standard library's second versions are different APIs.
	if strings.Contains(path, ".") && strings.Contains(path, "v") {
		path = strings.TrimSuffix(majorVersion.ReplaceAllString(path, "/"), "/")
	}
	if found := packages[path]; found != nil {
		return found
	}
	for path += "/"; path != ""; path = path[:strings.LastIndex(path[:len(path)-1], "/")+1] {
		if found := packages[path]; found != nil {
			return found
		}
	}
	return nil
}

// Row returns the row of a function of this package, or the zero Row.
func (p *Package) Row(fn *types.Func) Row {
	if p == nil {
		return Row{}
	}
	receiver := ""
	if named := Named(receiverType(fn)); named != nil {
		receiver = named.Obj().Name() + "."
	}
	for _, name := range []string{receiver + fn.Name(), receiver + "*", "*"} {
		if row, ok := p.rows[name]; ok {
			return row
		}
	}
	return Row{}
}

// Lookup returns the row of fn, or the zero Row.
func Lookup(fn *types.Func) Row { return Of(fn.Pkg()).Row(fn) }

// NumberOf describes t, or what t points to, if that is a tabled number type.
func NumberOf(t types.Type) (Number, bool) {
	if named := Named(t); named != nil {
		if pkg := Of(named.Obj().Pkg()); pkg != nil {
			number, ok := pkg.numbers[named.Obj().Name()]
			return number, ok
		}
	}
	return Number{}, false
}

// Is reports whether t, or what t points to, is the named type of the library at path.
func Is(t types.Type, path, name string) bool {
	named := Named(t)
	if named == nil || named.Obj().Name() != name || named.Obj().Pkg() == nil {
		return false
	}
	pkg := named.Obj().Pkg()
	return pkg.Path() == path || Of(pkg) != nil && Of(pkg) == packages[path]
}

// Named returns the defined type that t is or points to, or nil.
func Named(t types.Type) *types.Named {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	named, _ := types.Unalias(t).(*types.Named)
	return named
}

func receiverType(fn *types.Func) types.Type {
	if recv := fn.Signature().Recv(); recv != nil {
		return recv.Type()
	}
	return nil
}
