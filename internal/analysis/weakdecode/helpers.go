package weakdecode

import (
	"go/types"
	"slices"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/fix"
)

// A check is a decode hook that a fix can add. Its body sees the input as in and the target as to.
type check struct {
	hazards Hazard
	name    string
	comment string
	body    string
}

// reviewed are the hazards whose checks can refuse input that worked: 0.5 for a text field, "0644" for an int.
const reviewed = Octal | FloatText

var checks = []check{
	{BoolText, "spellBools", `spells a bool as a word where weak decoding would write "1" or "0"`, `
	if in.Kind() == @reflect.Bool && to.Kind() == @reflect.String {
		return @strconv.FormatBool(in.Bool()), nil
	}`},

	{OutOfRange | Fraction, "checkIntegers", "refuses a number that an integer would wrap or cut", `
	if (to.CanInt() || to.CanUint()) && (in.CanInt() || in.CanUint() || in.CanFloat()) {
		var digits string
		switch {
		case in.CanInt():
			digits = @strconv.FormatInt(in.Int(), 10)
		case in.CanUint():
			digits = @strconv.FormatUint(in.Uint(), 10)
		case in.Float() == @math.Trunc(in.Float()):
			digits = @strconv.FormatFloat(in.Float()+0, 'f', 0, 64)
		}
		_, err := @strconv.ParseInt(digits, 10, to.Type().Bits())
		if to.CanUint() {
			_, err = @strconv.ParseUint(digits, 10, to.Type().Bits())
		}
		if err != nil {
			return nil, @fmt.Errorf("%v does not fit %s", in, to.Type())
		}
	}`},

	{Rounded, "checkFloats", "refuses a whole number that a float would round", `
	if to.CanFloat() && in.IsValid() && in.Kind() != to.Kind() {
		if f, err := @strconv.ParseFloat(@fmt.Sprint(in), 64); err == nil && f == @math.Trunc(f) {
			kept := @reflect.ValueOf(f).Convert(to.Type()).Float()
			if kept != f || (in.CanInt() || in.CanUint()) && @strconv.FormatFloat(kept, 'f', 0, 64) != @fmt.Sprint(in) {
				return nil, @fmt.Errorf("%v does not fit %s", in, to.Type())
			}
		}
	}`},

	{Octal, "refuseOctal", `refuses text such as "010", which weak decoding would read as 8`, `
	if in.Kind() == @reflect.String && (to.CanInt() || to.CanUint()) && to.Type() != @reflect.TypeOf(@os.FileMode(0)) {
		decimal, err := @strconv.ParseInt(in.String(), 10, 64)
		if octal, _ := @strconv.ParseInt(in.String(), 0, 64); err == nil && octal != decimal {
			return nil, @fmt.Errorf("%q has a leading zero, and would be read as octal", in)
		}
	}`},

	{FloatText, "refuseFloatText", `refuses a float for text where its spelling is lost, as that of 1.10 is`, `
	if in.CanFloat() && to.Kind() == @reflect.String {
		if f := in.Float(); f != @math.Trunc(f) || @math.Abs(f) >= 1<<53 {
			return nil, @fmt.Errorf("%v was read as a number: put it in quotes", in)
		}
	}`},
}

// helper spells the check as the kind of hook that lib takes.
func (c check) helper(lib *types.Package) fix.Helper {
	// A hook on values is the only kind that survives an earlier hook's nil.
	head, data := `(from, to @reflect.Value) (any, error) {
	if !from.IsValid() {
		return nil, nil
	}
	in := @reflect.Indirect(from)`, "from.Interface()"
	if isOld(lib) {
		head, data = `(_, target @reflect.Type, data any) (any, error) {
	in, to := @reflect.Indirect(@reflect.ValueOf(data)), @reflect.Zero(target)`, "data"
	}
	return fix.Helper{Name: c.name, Code: "// NAME is a decode hook that " + c.comment + ".\nfunc NAME" + head + c.body + "\n\treturn " + data + ", nil\n}"}
}

// isOld reports whether lib predates hooks on values, which came after the Squash setting.
// Its scope is no evidence, since export data leaves out what no importer names.
func isOld(lib *types.Package) bool {
	squash, _, _ := types.LookupFieldOrMethod(lib.Scope().Lookup("DecoderConfig").Type(), true, nil, "Squash")
	return squash == nil || lib.Scope().Lookup("NewDecoder") != nil && lib.Scope().Lookup("DecodeHookFuncValue") == nil
}

// A chain is the names of the hooks for some hazards.
type chain struct {
	hazards Hazard
	hooks   []string
}

// word tells the helpers of different chains apart.
func (c chain) word() string {
	word := "Exact"
	if text := BoolText | FloatText; c.hazards&text == 0 {
		word = "Number"
	} else if c.hazards&^text == 0 {
		word = "Text"
	}
	if c.hazards&reviewed != 0 {
		return "Strict" + word
	}
	return word
}

// after composes the chain with the hooks that run before it.
func (c chain) after(before ...string) string { return compose(append(before, c.hooks...)...) }

// before composes the chain with a hook that runs after it.
func (c chain) before(last string) string { return compose(append(slices.Clone(c.hooks), last)...) }

func compose(hooks ...string) string {
	if len(hooks) == 1 {
		return hooks[0]
	}
	return "@lib.ComposeDecodeHookFunc(" + strings.Join(hooks, ", ") + ")"
}

func decodeHelper(hooks chain, metadata bool) fix.Helper {
	name, params, fields := "weakDecode"+hooks.word(), "", ""
	if metadata {
		name, params, fields = name+"Metadata", ", metadata *@lib.Metadata", "\n\t\tMetadata:         metadata,"
	}
	return fix.Helper{Name: name, Code: `
// NAME decodes weakly, with hooks that keep values from changing.
func NAME(input, output any` + params + `) error {
	decoder, err := @lib.NewDecoder(&@lib.DecoderConfig{
		DecodeHook:       ` + hooks.after() + `,` + fields + `
		Result:           output,
		WeaklyTypedInput: true,
	})
	if err != nil {
		return err
	}
	return decoder.Decode(input)
}`}
}

// configHelper adds hooks to a configuration. As an option of viper's it has no result.
func configHelper(hooks chain, option bool) fix.Helper {
	name, result, end := "with"+hooks.word()+"Hooks", " *@lib.DecoderConfig", "\n\treturn config"
	if option {
		name, result, end = "add"+hooks.word()+"Hooks", "", ""
	}
	return fix.Helper{Name: name, Code: `
// NAME adds hooks that keep values from changing, after those in place.
func NAME(config *@lib.DecoderConfig)` + result + ` {
	if config.DecodeHook == nil {
		config.DecodeHook = ` + hooks.after() + `
	} else {
		config.DecodeHook = ` + hooks.after("config.DecodeHook") + `
	}` + end + `
}`}
}

// koanfHelper takes @from for koanf. Its own hooks are not exported, so text is handed back to it.
func koanfHelper(hooks chain) fix.Helper {
	return fix.Helper{Name: "unmarshalWith" + hooks.word() + "Hooks", Code: `
// NAME is k.UnmarshalWithConf, with hooks that keep values from changing.
func NAME(k *@from.Koanf, path string, output any, conf @from.UnmarshalConf) error {
	// A DecoderConfig replaces koanf's hooks for text, so a second Koanf applies them.
	decodeText := func(_, to @reflect.Type, data any) (any, error) {
		if @reflect.ValueOf(data).Kind() != @reflect.String {
			return data, nil
		}
		text, value := @from.New("."), @reflect.New(to)
		if err := text.Set("text", data); err != nil {
			return nil, err
		}
		err := text.Unmarshal("text", value.Interface())
		return value.Elem().Interface(), err
	}
	conf.DecoderConfig = &@lib.DecoderConfig{
		DecodeHook:       ` + hooks.before("decodeText") + `,
		Result:           output,
		WeaklyTypedInput: true,
	}
	return k.UnmarshalWithConf(path, output, conf)
}`}
}

var boolAsWord = fix.Helper{Name: "boolAsWord", Code: `
// NAME spells a bool as a word, which weak decoding would write as "1" or "0".
func NAME(v any) any {
	if in := @reflect.Indirect(@reflect.ValueOf(v)); in.Kind() == @reflect.Bool {
		return @strconv.FormatBool(in.Bool())
	}
	return v
}`}
