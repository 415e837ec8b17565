package jsonnumber

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/flow"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/report"
)

// keepLong changes the type of only those integers that a float64 would change, so that code out of sight
// still gets a float64 for every other number. It returns nil where it cannot name a decode's operands.
func keepLong(p *report.Pass, d decoding) *fix.Fix {
	f := p.Edit.New("Keep the integers that a float64 would change", nil)
	// Libraries know what to do with an int64, but the code that adapts an assertion takes a json.Number.
	asText := d.uses.Fate()&wantsFloat != 0
	for _, call := range d.calls {
		expr, args := p.Operands(call)
		if args == nil {
			return nil
		}
		decode := decodeLong(f.Use(expr.Pos(), restoreFloats(asText)), asText)
		if name := f.Use(expr.Pos(), decode); isMethod(call) {
			f.Rewrite(expr, name+"($0, $1)", fix.Args(args...))
		} else {
			f.Replace(expr.Fun, f.Use(expr.Pos(), unmarshalLong(name, asText)))
		}
	}
	if asText {
		adapt(p, f, d.uses, nil)
	}
	f.Review = f.Review || d.anyTarget || slices.ContainsFunc(d.uses, func(use flow.Use) bool {
		return isComparedWithAny(use) || asText && use.Fate&flow.Reflected != 0 && use.Fate&flow.Encoded != 0
	})
	return f
}

// isComparedWithAny reports whether a use may set a long integer against one that another decode has rounded.
func isComparedWithAny(use flow.Use) bool {
	if compare, ok := use.Instr.(*ssa.BinOp); ok {
		_, typedX := compare.X.(*ssa.MakeInterface)
		_, typedY := compare.Y.(*ssa.MakeInterface)
		return types.IsInterface(compare.X.Type()) && !typedX && !typedY
	}
	return use.Call != nil && use.Call.Has(model.Reflects) && len(use.Call.Args) == 2 && use.Fate == flow.Reflected
}

func longName(verb string, asText bool) string {
	if asText {
		return verb + "Digits"
	}
	return verb + "Integers"
}

func unmarshalLong(decode string, asText bool) fix.Helper {
	return fix.Helper{Name: longName("unmarshalKeeping", asText), Code: `
// NAME is json.Unmarshal, except that it never rounds an integer in an any.
func NAME(data []byte, v any) error {` + refuseInvalid + `
	return ` + decode + `(@json.NewDecoder(@bytes.NewReader(data)), v)
}`}
}

func decodeLong(restore string, asText bool) fix.Helper {
	return fix.Helper{Name: longName("decodeKeeping", asText), Code: `
// NAME is decoder.Decode, except that it never rounds an integer in an any.
func NAME(decoder *@json.Decoder, v any) error {
	decoder.UseNumber()
	err := decoder.Decode(v)
	` + restore + `(@reflect.ValueOf(v), &err)
	return err
}`}
}

func restoreFloats(asText bool) fix.Helper {
	kept, integers := "stays as it is", ""
	if !asText {
		kept, integers = "becomes an int64 or a uint64 if it fits", ` else if i, err := n.Int64(); err == nil {
			v.Set(@reflect.ValueOf(i))
		} else if u, err := @strconv.ParseUint(n.String(), 10, 64); err == nil {
			v.Set(@reflect.ValueOf(u))
		}`
	}
	return fix.Helper{Name: longName("floatsExceptLong", asText), Code: `
// NAME makes a float64 of each json.Number that is held in an any.
// An integer whose digits that would change ` + kept + `.
func NAME(v @reflect.Value, failure *error) {
	if v.CanAddr() {
		if _, decodesItself := v.Addr().Interface().(@json.Unmarshaler); decodesItself {
			return
		}
	}
	switch v.Kind() {
	case @reflect.Interface:
		n, isNumber := v.Interface().(@json.Number)
		if !isNumber || !v.CanSet() {
			NAME(v.Elem(), failure)
			return
		}
		f, err := n.Float64()
		short, _ := @json.Marshal(f)
		if err != nil && *failure == nil {
			*failure = &@json.UnmarshalTypeError{Value: "number " + n.String(), Type: @reflect.TypeOf(f)}
		}
		if @strings.ContainsAny(n.String(), ".eE") || string(short) == n.String() && @strconv.FormatFloat(f, 'f', 0, 64) == n.String() {
			v.Set(@reflect.ValueOf(f))
		}` + integers + `
	case @reflect.Ptr:
		NAME(v.Elem(), failure)
	case @reflect.Slice, @reflect.Array:
		for i := 0; i < v.Len(); i++ {
			NAME(v.Index(i), failure)
		}
	case @reflect.Map:
		for _, key := range v.MapKeys() {
			element := @reflect.New(v.Type().Elem()).Elem()
			element.Set(v.MapIndex(key))
			NAME(element, failure)
			if !@reflect.DeepEqual(element.Interface(), v.MapIndex(key).Interface()) {
				v.SetMapIndex(key, element)
			}
		}
	case @reflect.Struct:
		for structs := []@reflect.Value{v}; len(structs) > 0; structs = structs[1:] {
			for i := 0; i < structs[0].NumField(); i++ {
				switch field, value := structs[0].Type().Field(i), structs[0].Field(i); {
				case field.Tag.Get("json") == "-":
				case field.Anonymous && @reflect.Indirect(value).Kind() == @reflect.Struct:
					structs = append(structs, @reflect.Indirect(value))
				case field.PkgPath == "":
					NAME(value, failure)
				}
			}
		}
	}
}`}
}
