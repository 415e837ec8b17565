package weakdecode

import (
	"go/token"
	"go/types"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/fix"
)

// checks are the parts of the hook that a fix writes. Each sees the input as in, and the target's type as to.
// They use nothing that is newer than Go 1.13.
var checks = []struct {
	hazards hazard
	code    string
}{
	{boolText, `
	if in.Kind() == @reflect.Bool && to.Kind() == @reflect.String {
		return @strconv.FormatBool(in.Bool()), nil
	}`},

	// The digits are compared, since no number type holds both every int64 and every uint64.
	{outOfRange | fraction, `
	if isNumber && toInteger && !in.IsZero() {
		given, kept := in.Interface(), @fmt.Sprintf("%d", in.Convert(to).Interface())
		if kept != @fmt.Sprintf("%d", given) && kept != @fmt.Sprintf("%.20g", given) {
			return nil, @fmt.Errorf("%v does not fit %s", in, to)
		}
	}`},

	// A number that prints as before is right, as 1e12 does.
	{toFloat32, `
	if f, err := @strconv.ParseFloat(@fmt.Sprint(in), 64); to.Kind() == @reflect.Float32 && in.Kind() != to.Kind() && err == nil {
		if f == @math.Trunc(f) && float64(float32(f)) != f && @fmt.Sprint(float32(f)) != @fmt.Sprint(f) {
			return nil, @fmt.Errorf("%v does not fit %s", in, to)
		}
	}`},

	{toFloat64, `
	if isNumber && in.Kind() < @reflect.Float32 && to.Kind() == @reflect.Float64 {
		f, digits := in.Convert(to).Float(), @fmt.Sprintf("%d", in.Interface())
		if digits != @fmt.Sprintf("%.0f", f) && digits != @strconv.FormatFloat(f, 'f', -1, 64) {
			return nil, @fmt.Errorf("%v does not fit %s", in, to)
		}
	}`},

	{octal, `
	if in.Kind() == @reflect.String && toInteger && to.String() != "fs.FileMode" {
		decimal, err := @strconv.ParseInt(in.String(), 10, 64)
		if octal, _ := @strconv.ParseInt(in.String(), 0, 64); err == nil && octal != decimal {
			return nil, @fmt.Errorf("%q has a leading zero, and would be read as octal", in)
		}
	}`},

	{floatText, `
	if isFloat && to.Kind() == @reflect.String && (in.Float() != @math.Trunc(in.Float()) || @math.Abs(in.Float()) >= 1<<53) {
		return nil, @fmt.Errorf("%v was read as a number: put it in quotes", in)
	}`},

	{digitText, `
	if isNumber && to.Kind() == @reflect.String {
		return nil, @fmt.Errorf("%v was read as a number: put it in quotes", in)
	}`},
}

// conditions are declared for the checks that name them.
var conditions = [][2]string{
	{"isNumber", "@reflect.Int <= in.Kind() && in.Kind() <= @reflect.Float64"},
	{"isFloat", "in.Kind() == @reflect.Float32 || in.Kind() == @reflect.Float64"},
	{"toInteger", "@reflect.Int <= to.Kind() && to.Kind() <= @reflect.Uintptr"},
}

const (
	// mapstructure runs hooks before a type's own method, which may well want a fraction or a bool.
	leaveToUnmarshaler = `
	if _, decodesItself := @reflect.New(to).Interface().(interface{ UnmarshalMapstructure(any) error }); decodesItself {
		return data, nil
	}`

	// Weak mode checks the range of a json.Number as it does that of all text. Without it, nothing does.
	readJSONNumber = `
	if n, err := @strconv.ParseInt(in.String(), 10, 64); err == nil && in.Type().String() == "json.Number" {
		in = @reflect.ValueOf(n)
	}`
)

// purpose completes "a decode hook that".
func purpose(hazards hazard) string {
	var does []string
	if hazards&boolText != 0 {
		does = append(does, "spells bools as words")
	}
	if hazards&^boolText != 0 {
		does = append(does, "refuses numbers that would change")
	}
	return strings.Join(does, " and ")
}

// A position says whether other hooks may run before ours.
type position bool

const runsFirst, followsOthers position = false, true

// hook declares the hook with only the checks that the repair needs, and returns its name.
func (r *repair) hook(pos token.Pos, at position) string {
	hazards, body := r.hazards, ""
	if hazards&digitText != 0 {
		hazards &^= floatText
	}
	for _, check := range checks {
		if check.hazards&hazards != 0 {
			body += check.code
		}
	}
	setup := "\n\tin := @reflect.Indirect(@reflect.ValueOf(data))"
	if !r.site.weak && hazards&outOfRange != 0 {
		setup += readJSONNumber
	}
	for _, condition := range conditions {
		if strings.Contains(body, condition[0]) {
			setup += "\n\t" + condition[0] + " := " + condition[1]
		}
	}
	if r.site.meetsUnmarshaler && r.hasSetting("DisableUnmarshaler") {
		setup = leaveToUnmarshaler + setup
	}
	return r.Use(pos, fix.Helper{
		Name: "check" + r.word(),
		Code: "// NAME is a decode hook that " + purpose(hazards) + ".\nfunc NAME" + r.hookHead(at) + setup + body + "\n\treturn data, nil\n}",
	})
}

// hookHead declares to and data. A hook on types suits every version of mapstructure, but from 1.4.0 on
// it panics once an earlier hook has returned nil. That version brought hooks on values, which do not.
func (r *repair) hookHead(at position) string {
	// Export data may leave out the type of those hooks. It has every setting, and MatchName came with 1.4.2.
	takesValues := r.hasSetting("MatchName") || r.Lib.Scope().Lookup("DecodeHookFuncValue") != nil
	if at == followsOthers && takesValues {
		return `(from, target @reflect.Value) (any, error) {
	if !from.IsValid() {
		return nil, nil
	}
	to, data := target.Type(), from.Interface()`
	}
	if at == followsOthers && r.site.custom && r.hasSetting("Squash") {
		r.Doubt("with mapstructure 1.4.0 or 1.4.1 it panics if an earlier hook returns nil")
	}
	return "(_, to @reflect.Type, data any) (any, error) {"
}

// hasSetting tells versions of mapstructure apart by the fields of DecoderConfig.
func (r *repair) hasSetting(name string) bool {
	field, _, _ := types.LookupFieldOrMethod(r.Lib.Scope().Lookup("DecoderConfig").Type(), true, nil, name)
	return field != nil
}

// word is part of each helper's name. The two passes have different words, since neither sees what the other declares.
func (r *repair) word() string {
	word := "Numbers"
	if r.site.SpellsBools() {
		word = "Bools"
	}
	if r.hazards&ambiguous != 0 {
		return "Strict" + word
	}
	return word
}
