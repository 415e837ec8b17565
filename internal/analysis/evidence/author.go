package evidence

import (
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// ownText reports whether the program or its system alone writes a text, or what a reader or a decoder reads. The same
// code is a bug where the text is someone else's. It also returns the constants and the results of encoders that make it up.
//
// A hop leads from a text to something that it is only a part or a product of, such as the struct that holds it.
func ownText(p *flow.Package, text ssa.Value, hops int) (isOwn bool, made []ssa.Value) {
	s := &authorSearch{Package: p, seen: map[ssa.Value]int{}}
	s.each(s.pieces(text, 0), hops)
	return s.own && !s.foreign, s.made
}

// An authorSearch goes back from a text until it meets one piece that may be by someone else.
type authorSearch struct {
	*flow.Package
	steps        int
	seen         map[ssa.Value]int // one more than the hops that were left
	own, foreign bool
	made         []ssa.Value
}

// maxSteps is the most values that a search looks behind, after those that the text is a plain copy of. Evidence from farther away is none.
const maxSteps = 600

// pieces lists the values that a text is a copy or a piece of.
func (s *authorSearch) pieces(text ssa.Value, cost int) []ssa.Value {
	return s.Origins(text, flow.Back{
		Whole:   true,
		Through: func(call *flow.Call) bool { return call.Has(model.Keeps|model.MakesDecoder) && call.Makes == "" },
		Stop: func(v ssa.Value) bool {
			s.steps += cost
			return s.steps > maxSteps || isCharacter(v)
		},
	})
}

func (s *authorSearch) visit(text ssa.Value, hops int) {
	var origins []ssa.Value
	if hops >= 0 {
		origins = s.pieces(text, 1)
	}
	if hops < 0 || s.steps > maxSteps {
		s.foreign = true
		return
	}
	s.each(origins, hops)
}

func (s *authorSearch) each(origins []ssa.Value, hops int) {
	for _, origin := range origins {
		if s.seen[origin] <= hops && !s.foreign {
			s.seen[origin] = hops + 1
			s.origin(origin, hops)
		}
	}
}

func (s *authorSearch) origin(v ssa.Value, hops int) {
	if call, _ := s.CallOf(v); call != nil {
		s.result(call, hops)
		return
	}
	if isCharacter(v) {
		s.own = true
		return
	}
	switch v := v.(type) {
	case *ssa.Const:
		s.own, s.made = true, append(s.made, v)
	case *ssa.Parameter:
		if iterator := s.Iterator(v.Parent()); iterator != nil {
			s.visit(iterator, hops)
		} else {
			s.foreign = true
		}
	case *ssa.Alloc, *ssa.MakeSlice, *ssa.MakeMap:
		s.contents(v, hops)
	case *ssa.Global:
		s.variable(v.Object(), hops)
	case *ssa.Field:
		s.field(v.X, hops)
	case *ssa.FieldAddr:
		s.field(v.X, hops)
	case *ssa.BinOp:
		s.visit(v.X, hops)
		s.visit(v.Y, hops)
	case *ssa.UnOp:
		// What is behind a pointer or in a channel has the same author.
		s.visit(v.X, hops)
	case *ssa.IndexAddr:
		s.visit(v.X, hops)
	case *ssa.Extract:
		switch tuple := v.Tuple.(type) {
		case *ssa.Next:
			s.visit(tuple.Iter.(*ssa.Range).X, hops)
		case *ssa.UnOp:
			s.visit(tuple.X, hops)
		case *ssa.Select:
			for _, state := range tuple.States {
				if types.Identical(syntax.Underlying(state.Chan.Type()).(*types.Chan).Elem(), v.Type()) {
					s.visit(state.Chan, hops)
				}
			}
		default:
			s.foreign = true
		}
	default:
		s.foreign = true
	}
}

// isCharacter reports whether v is text made of one byte or rune, which spells one digit at most.
func isCharacter(v ssa.Value) bool {
	conversion, ok := v.(*ssa.Convert)
	return ok && syntax.Is(v.Type(), types.IsString) && syntax.Is(conversion.X.Type(), types.IsInteger)
}

func (s *authorSearch) variable(global types.Object, hops int) {
	// Only an embedded file has content that nothing puts there.
	embedded := global.Pkg() == s.Types && !global.Exported()
	for _, access := range s.Accesses(global) {
		if _, reads := access.(*ssa.UnOp); !reads {
			embedded = false
		}
		for _, operand := range access.Operands(nil) {
			if address, ok := (*operand).(*ssa.Global); ok && address.Object() == global {
				s.fillers(address, access.Parent(), hops)
			}
		}
	}
	if embedded {
		s.own = true
	} else {
		s.foreign = true
	}
}

func (s *authorSearch) field(owner ssa.Value, hops int) {
	switch {
	case model.Is(owner.Type(), "net/http", "Request") || model.Is(owner.Type(), "net/http", "Response"):
		s.foreign = true
	case model.Is(owner.Type(), "os/user", "User") || model.Is(owner.Type(), "os/user", "Group"):
		s.own = true
	case flow.Member(owner) != nil:
		// A path of fields is one hop.
		s.visit(owner, hops)
	default:
		s.visit(owner, hops-1)
	}
}

func (s *authorSearch) result(call *flow.Call, hops int) {
	switch {
	case call.Has(model.GivenText):
		s.foreign = true
	case call.Has(model.Encodes):
		s.own, s.made = true, append(s.made, call.Instr.Value())
	case call.Has(model.OwnText) || call.Makes != "":
		s.own = true
	case call.Has(model.OpensFile):
		s.file(call.Operand())
	default:
		s.arguments(call, nil, hops)
		if buffer := call.Result(0); buffer != nil && model.Is(buffer.Type(), "bytes", "Buffer") {
			s.fillers(buffer, buffer.Parent(), hops)
		}
	}
}

// arguments goes from what a call returns or fills to what it was given.
func (s *authorSearch) arguments(call *flow.Call, filled ssa.Value, hops int) {
	if call.Builtin() == "" && !call.Has(model.Prints|model.DecodesText|model.ParsesInto) && !passesOn(call) && !looksUp(call) {
		hops--
	}
	given := slices.DeleteFunc(slices.Clone(call.Args), func(arg ssa.Value) bool {
		return filled != nil && s.Same(arg) == s.Same(filled) || flow.Constant(arg) != nil || model.Is(arg.Type(), "context", "Context") ||
			syntax.Is(arg.Type(), types.IsNumeric|types.IsBoolean)
	})
	if len(given) == 0 && filled == nil {
		s.foreign = true
	}
	for _, arg := range given {
		s.visit(arg, hops)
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
