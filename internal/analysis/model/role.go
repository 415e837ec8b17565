package model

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
	YieldsJSON                     // the result is decoded JSON, with a float64 for each number
	YieldsFloat                    // the result is a number of a JSON document, as a float64
	StoresFloats                   // keeps each number that it is given as a float64
	DecodesYAML                    // decodes YAML into the operand
	Equates                        // tells whether two values are equal at every depth
	DecodesText                    // decodes a document whose numbers lose their spelling
	MakesDecoder                   // makes a JSON decoder
	UsesNumber                     // tells a JSON decoder to keep numbers as text
	Restricts                      // makes a JSON decoder refuse more than it does by default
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
	Scans                          // stores an exact number in the operand, and rounds it if that is a float
	TakesValuer                    // accepts a driver.Valuer wherever it accepts a float64
	Casts                          // wraps a number of any size into the type of the result
	AsFloat                        // gives a number of any type as a float64
	FillsFlag                      // a flag is parsed into the operand, which is an integer
	Tokens                         // the result is an amount in a unit of 10^-18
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
	CopySign // the operand, with the sign of the next
	Fraction // splits off the fraction of a float, or what a division leaves of it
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
	Matches      // tells whether its last argument has a shape, or finds it in a list
	Bytes        // an unsigned number from its bytes
	Nest         // a cty object type round other types
	Unnest       // the type of a cty attribute
	IsCollection // asks about a cty list, set or map
	IsTuple      // asks whether a cty type is a tuple or an object
	FromGo       // makes a cty value of a Go value
	TypeOfGo     // makes the cty type of a Go value
	Compose      // hooks run in order
	Install      // an option that replaces the hook
	OneZero      // the hook that spells bools 1 and 0
	Direct       // weak because the author chose so
	Options      // weak by default, and configured by trailing options
	Conf         // weak by default, and configured by a trailing struct
	Bare         // weak by default, with no configuration
	Fits         // tells the size or the range of a type at run time
	ConvertValue // converts a value to a type that is known only at run time
	JoinPath     // a path from its parts
	Timestamp    // takes a time in seconds, which a float64 holds
	Clock        // a time in nanoseconds, which a float64 does not hold
	SetMode      // chooses how a big.Float rounds
)

// Compares reports whether the op sets two numbers against each other.
func (op Op) Compares() bool { return op >= Cmp && op <= Equal }

// A Rounding is the way in which a function drops a fraction.
type Rounding uint8

// Roundings.
const (
	NoRounding Rounding = iota
	ToZero
	Down
	Up
	Nearest // a half goes away from zero
	NearestEven
)
