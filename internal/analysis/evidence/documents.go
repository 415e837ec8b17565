package evidence

import (
	"go/types"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// SmallNumbers bears on a decoded document. Its text is the Number of the Loss, and may be nil.
var SmallNumbers = &Signal{
	Name: "small-numbers", Effect: Dismisses, Reason: "the program writes the document, from constants and types that hold no such number",
	Holds: hasSmallNumbers,
}

var (
	sevenDigits   = regexp.MustCompile(`\d{7}|\d[eE]\+?\d`)
	sixteenDigits = regexp.MustCompile(`[\d.]{16}`)
	trailingZero  = regexp.MustCompile(`\.\d*0\b`)
)

func hasSmallNumbers(p *flow.Package, loss *Loss) bool {
	if loss.Number == nil {
		return false
	}
	isOwn, sources := ownText(p, loss.Number, 2)
	if !isOwn || isOutputOfCommand(p, loss.Number) {
		return false
	}
	// An everyday witness is a matter of spelling, and needs no long number.
	everyday := loss.Witness.Everyday
	for _, source := range sources {
		if text, constant := flow.Text(source); constant {
			if sixteenDigits.MatchString(text) || everyday && (sevenDigits.MatchString(text) || trailingZero.MatchString(text)) {
				return false
			}
		} else if encode, _ := p.CallOf(source); encode != nil && encodesLong(p, encode, everyday) {
			return false
		}
	}
	return true
}

// isOutputOfCommand reports whether another program writes a text. Its shape is fixed then, but not its numbers.
func isOutputOfCommand(p *flow.Package, text ssa.Value) bool {
	back := flow.Back{Whole: true, Through: func(call *flow.Call) bool { return call.Has(model.Keeps|model.MakesDecoder) || passesOn(call) }}
	return slices.ContainsFunc(p.Origins(text, back), func(origin ssa.Value) bool {
		call, _ := p.CallOf(origin)
		return call != nil && len(call.Args) > 0 && model.Is(call.Args[0].Type(), "os/exec", "Cmd")
	})
}

func encodesLong(p *flow.Package, encode *flow.Call, everyday bool) bool {
	if encode.Has(model.QuotesWide) {
		return everyday
	}
	least := int64(8)
	if everyday {
		least = 4
	}
	for _, arg := range encode.Args {
		if syntax.IsAny(arg.Type()) {
			for _, v := range p.Concrete(arg, flow.Back{}) {
				if HoldsInteger(p, v.Type(), least) {
					return true
				}
			}
		}
	}
	return false
}

// HoldsInteger reports whether the JSON for a type may have an integer of at least so many bytes in it.
func HoldsInteger(p *flow.Package, t types.Type, bytes int64) bool {
	seen := map[types.Type]bool{}
	for queue := []types.Type{t}; len(queue) > 0; queue = queue[1:] {
		t := syntax.Deref(queue[0])
		switch {
		case seen[t] || model.Is(t, "time", "Time"):
			continue
		case types.IsInterface(t) || syntax.HasMethod(t, "MarshalJSON") || model.Is(t, "encoding/json", "Number"):
			// These choose their own JSON. Among them is json.RawMessage, which Go 1.27 makes an alias.
			return true
		case syntax.HasMethod(t, "MarshalText"):
			continue
		case syntax.Is(t, types.IsInteger) && p.Sizes.Sizeof(t) >= bytes:
			return true
		}
		seen[t] = true
		switch t := t.Underlying().(type) {
		case interface{ Elem() types.Type }:
			queue = append(queue, t.Elem())
		case *types.Struct:
			for i := range t.NumFields() {
				isQuoted := strings.Contains(reflect.StructTag(t.Tag(i)).Get("json"), ",string")
				if syntax.IsEncoded(t, i) && !isQuoted {
					queue = append(queue, t.Field(i).Type())
				}
			}
		}
	}
	return false
}
