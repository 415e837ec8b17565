// Package author tells who wrote a text that the program reads. The same code is a bug
// where the text is someone else's, and harmless where the program or its system made it.
package author

import (
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// A Set holds the authors that a text may have.
type Set uint8

// Authors.
const (
	Program Set = 1 << iota // a constant, or what the program formats or is told by its system
	Storage                 // a file whose name the program chooses, such as its settings or a cache
	Server                  // an HTTP response
	Unknown                 // the search ended before it found out
	Decoder                 // a decoder, which hands the text to a type's Unmarshal method
	Caller                  // code out of sight, by a parameter
	Person                  // the program's arguments, environment or standard input, or a request

	// Others are those for whom there is evidence that they choose the text.
	Others = Decoder | Caller | Person
)

// Of returns the authors of a text, a reader or a decoder. It takes at most so many detours, each from a text
// to something that it is only a part or a product of. With many, all that a library reads leads back to its callers.
func Of(p *flow.Package, text ssa.Value, detours int) Set {
	authors, _ := WithSources(p, text, detours)
	return authors
}

// WithSources is Of, and also returns the constants and the results of encoders that make up the Program's share.
func WithSources(p *flow.Package, text ssa.Value, detours int) (Set, []ssa.Value) {
	s := &search{Package: p, detours: detours, seen: map[ssa.Value]int{}}
	s.each(s.pieces(text, 0), detours)
	return s.found, s.made
}

type search struct {
	*flow.Package
	detours, steps int
	seen           map[ssa.Value]int // one more than the detours that were left
	found          Set
	made           []ssa.Value
}

// maxSteps is the most values that a search looks behind, after those that the text is a plain copy of. Evidence from farther away is none.
const maxSteps = 600

// pieces lists the values that a text is a copy or a piece of.
func (s *search) pieces(text ssa.Value, cost int) []ssa.Value {
	return s.Origins(text, flow.Back{
		Whole:   true,
		Through: func(call *flow.Call) bool { return call.Has(model.Keeps|model.MakesDecoder) && call.Makes == "" },
		Stop: func(v ssa.Value) bool {
			s.steps += cost
			return s.steps > maxSteps || isCharacter(v)
		},
	})
}

func (s *search) visit(text ssa.Value, detours int) {
	var origins []ssa.Value
	if detours >= 0 {
		origins = s.pieces(text, 1)
	}
	if detours < 0 || s.steps > maxSteps {
		s.found |= Unknown
		return
	}
	s.each(origins, detours)
}

func (s *search) each(origins []ssa.Value, detours int) {
	for _, origin := range origins {
		if s.seen[origin] <= detours {
			s.seen[origin] = detours + 1
			s.origin(origin, detours)
		}
	}
}

func (s *search) origin(v ssa.Value, detours int) {
	if call, _ := s.CallOf(v); call != nil {
		s.result(call, detours)
		return
	}
	if isCharacter(v) {
		s.found |= Program
		return
	}
	switch v := v.(type) {
	case *ssa.Const:
		s.found, s.made = s.found|Program, append(s.made, v)
	case *ssa.Parameter:
		if iterator := s.Iterator(v.Parent()); iterator != nil {
			s.visit(iterator, detours)
		} else {
			s.found |= s.ofParameter(v, detours)
		}
	case *ssa.Alloc, *ssa.MakeSlice, *ssa.MakeMap:
		s.contents(v, detours)
	case *ssa.Global:
		s.variable(v.Object(), detours)
	case *ssa.Field:
		s.field(v.X, detours)
	case *ssa.FieldAddr:
		s.field(v.X, detours)
	case *ssa.BinOp:
		s.visit(v.X, detours)
		s.visit(v.Y, detours)
	case *ssa.UnOp:
		// What is behind a pointer or in a channel has the same author.
		s.visit(v.X, detours)
	case *ssa.IndexAddr:
		s.visit(v.X, detours)
	case *ssa.Extract:
		switch tuple := v.Tuple.(type) {
		case *ssa.Next:
			s.visit(tuple.Iter.(*ssa.Range).X, detours)
		case *ssa.UnOp:
			s.visit(tuple.X, detours)
		case *ssa.Select:
			for _, state := range tuple.States {
				if types.Identical(syntax.Underlying(state.Chan.Type()).(*types.Chan).Elem(), v.Type()) {
					s.visit(state.Chan, detours)
				}
			}
		default:
			s.found |= Unknown
		}
	default:
		s.found |= Unknown
	}
}

// isCharacter reports whether v is text made of one byte or rune, which spells one digit at most.
func isCharacter(v ssa.Value) bool {
	conversion, ok := v.(*ssa.Convert)
	return ok && syntax.Is(v.Type(), types.IsString) && syntax.Is(conversion.X.Type(), types.IsInteger)
}

func (s *search) ofParameter(param *ssa.Parameter, detours int) Set {
	fn := param.Parent()
	switch decl := s.DeclOf(fn); {
	case model.Is(param.Type(), "net/http", "Request"):
		return Person
	case fn.Signature.Recv() != nil && strings.HasPrefix(fn.Name(), "Unmarshal") && flow.ParamIndex(param) > 0:
		if detours < s.detours {
			return Unknown
		}
		return Decoder
	case decl.ReadsSystem(s.Fset) && (!token.IsExported(decl.Name()) || !syntax.Is(syntax.Element(param.Type()), types.IsString)):
		// Such code is handed a reader or the bytes of something that its system wrote.
		return Program
	}
	return Caller
}

func (s *search) variable(global types.Object, detours int) {
	if global.Pkg().Path() == "os" && (global.Name() == "Args" || global.Name() == "Stdin") {
		s.found |= Person
		return
	}
	// Only an embedded file has content that nothing puts there.
	embedded := global.Pkg() == s.Types && !global.Exported()
	for _, access := range s.Accesses(global) {
		if _, reads := access.(*ssa.UnOp); !reads {
			embedded = false
		}
		for _, operand := range access.Operands(nil) {
			if address, ok := (*operand).(*ssa.Global); ok && address.Object() == global {
				s.fillers(address, access.Parent(), detours)
			}
		}
	}
	if embedded {
		s.found |= Program
	} else {
		s.found |= Unknown
	}
}

func (s *search) field(owner ssa.Value, detours int) {
	switch {
	case model.Is(owner.Type(), "net/http", "Request"):
		s.found |= Person
	case model.Is(owner.Type(), "os/user", "User") || model.Is(owner.Type(), "os/user", "Group"):
		s.found |= Program
	case model.Is(owner.Type(), "net/http", "Response"):
		if s.found |= Server; flow.IsParameter(owner) {
			s.visit(owner, detours)
		}
	case flow.Member(owner) != nil:
		// A path of fields is one detour.
		s.visit(owner, detours)
	default:
		s.visit(owner, detours-1)
	}
}

func (s *search) result(call *flow.Call, detours int) {
	switch {
	case call.Has(model.GivenText) && !asksSystem(call):
		s.found |= Person
	case call.Has(model.Encodes):
		s.found, s.made = s.found|Program, append(s.made, call.Instr.Value())
	case call.Has(model.OwnText|model.GivenText) || call.Makes != "":
		s.found |= Program
	case call.Has(model.OpensFile):
		s.file(call.Operand(), detours)
	default:
		s.arguments(call, nil, detours)
		if buffer := call.Result(0); buffer != nil && model.Is(buffer.Type(), "bytes", "Buffer") {
			s.fillers(buffer, buffer.Parent(), detours)
		}
	}
}

// systemVariable matches the environment variables that sudo, sshd and systemd set.
var systemVariable = regexp.MustCompile(`^(SUDO|SSH|LISTEN|WATCHDOG)_(UID|GID|CLIENT|CONNECTION|PID|FDS|USEC)$`)

func asksSystem(call *flow.Call) bool {
	return slices.ContainsFunc(call.Args, func(arg ssa.Value) bool {
		name, _ := flow.Text(arg)
		return systemVariable.MatchString(name)
	})
}

// arguments goes from what a call returns or fills to what it was given.
func (s *search) arguments(call *flow.Call, filled ssa.Value, detours int) {
	if call.Builtin() == "" && !call.Has(model.Prints|model.DecodesText|model.ParsesInto) && !passesOn(call) && !looksUp(call) {
		detours--
	}
	given := slices.DeleteFunc(slices.Clone(call.Args), func(arg ssa.Value) bool {
		return filled != nil && s.Same(arg) == s.Same(filled) || flow.Constant(arg) != nil || model.Is(arg.Type(), "context", "Context") ||
			syntax.Is(arg.Type(), types.IsNumeric|types.IsBoolean)
	})
	if len(given) == 0 && filled == nil {
		s.found |= Unknown
	}
	for _, arg := range given {
		s.visit(arg, detours)
	}
}

// relays are the packages whose functions only read, cut or unpack the text that they are given.
var relays = strings.Fields("io io/ioutil io/fs bufio bytes strings strconv regexp path path/filepath net/url compress/gzip " +
	"encoding/base64 encoding/hex encoding/csv encoding/xml")

func passesOn(call *flow.Call) bool {
	return call.Func != nil && call.Func.Pkg() != nil && slices.Contains(relays, call.Func.Pkg().Path())
}

// looksUp reports whether a call asks a set of flags, headers or settings for the text under a name.
func looksUp(call *flow.Call) bool {
	if len(call.Args) != 2 {
		return false
	}
	_, named := flow.Text(call.Args[1])
	return named
}
