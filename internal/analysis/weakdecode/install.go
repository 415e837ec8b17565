package weakdecode

import (
	"go/token"
	"strings"

	"github.com/precisionvet/precisionvet/internal/analysis/fix"
	"github.com/precisionvet/precisionvet/internal/analysis/model"
	"github.com/precisionvet/precisionvet/internal/analysis/syntax"
)

// decodeHelper takes the place of WeakDecode or Decode, or of their forms with metadata.
func (r *repair) decodeHelper(pos token.Pos, hasMetadata bool) fix.Helper {
	called, params, fields := r.site.Call.Func.Name(), "", ""
	if hasMetadata {
		params, fields = ", metadata *@lib.Metadata", ", Metadata: metadata"
	}
	if r.site.weak {
		fields += ", WeaklyTypedInput: true"
	}
	hook := r.hook(pos, runsFirst)
	return fix.Helper{Name: strings.ToLower(called[:1]) + called[1:] + r.word(), Code: `
// NAME is mapstructure.` + called + ` with the hook ` + hook + `.
func NAME(input, output any` + params + `) error {
	decoder, err := @lib.NewDecoder(&@lib.DecoderConfig{DecodeHook: ` + hook + `, Result: output` + fields + `})
	if err != nil {
		return err
	}
	return decoder.Decode(input)
}`}
}

// adding is a function that adds the hook to a configuration, up to its last statement.
func (r *repair) adding(pos token.Pos, result string) string {
	hook := r.hook(pos, followsOthers)
	return `
// NAME adds ` + hook + ` after the hooks that are in place.
func NAME(config *@lib.DecoderConfig)` + result + ` {
	if config.DecodeHook == nil {
		config.DecodeHook = ` + hook + `
	} else {
		config.DecodeHook = @lib.ComposeDecodeHookFunc(config.DecodeHook, ` + hook + `)
	}`
}

func (r *repair) configHelper(pos token.Pos) fix.Helper {
	return fix.Helper{Name: "with" + r.word() + "Hook", Code: r.adding(pos, " *@lib.DecoderConfig") + "\n\treturn config\n}"}
}

// optionHelper is an option for viper, whose own DecodeHook would replace the default hooks.
func (r *repair) optionHelper(pos token.Pos) fix.Helper {
	return fix.Helper{Name: "add" + r.word() + "Hook", Code: r.adding(pos, "") + "\n}"}
}

// optionsHelper is for code in which append has another meaning.
func (r *repair) optionsHelper(option string) fix.Helper {
	return fix.Helper{Name: "thenAdd" + r.word() + "Hook", Code: `
// NAME returns the options, followed by ` + option + `.
func NAME(options []@from.DecoderConfigOption) []@from.DecoderConfigOption {
	given := func(config *@lib.DecoderConfig) {
		for _, option := range options {
			option(config)
		}
	}
	return []@from.DecoderConfigOption{given, ` + option + `}
}`}
}

// koanfHelper takes the place of Unmarshal. A DecoderConfig drops koanf's own hooks, which are not exported
// and differ by version, so the text that they would read is handed to a second Koanf.
func (r *repair) koanfHelper(pos token.Pos) fix.Helper {
	if r.site.readsTextTwice {
		r.Doubt("what UnmarshalText makes goes through the next unmarshaler twice")
	}
	lists, provider := "", ""
	isUnhooked := "!readsText && to != @reflect.TypeOf(@time.Second)"
	if !strings.HasPrefix(model.ImportPath(r.Lib), model.Mapstructure) {
		// Some of the versions that use the old mapstructure split text at commas. The parts are decoded later.
		isUnhooked += " && to.Kind() != @reflect.Slice"
		lists = `
		if !readsText && to.Kind() == @reflect.Slice && to.Elem().Kind() != @reflect.Uint8 {
			value = @reflect.New(@reflect.TypeOf([]string{})).Interface()
		}`
	}
	load := `text.Set("text", data)`
	if !syntax.HasMethod(r.site.Call.Func.Signature().Recv().Type(), "Set") {
		load, provider = "text.Load(NAMEText{text: data}, nil)", koanfProvider
	}
	hook := r.hook(pos, runsFirst)
	return fix.Helper{Name: "unmarshal" + r.word(), Code: provider + `
// NAME is k.UnmarshalWithConf with the hook ` + hook + `.
func NAME(k *@from.Koanf, path string, output any, conf @from.UnmarshalConf) error {
	// A DecoderConfig replaces koanf's hooks for text, so a second Koanf applies them.
	readText := func(from, to @reflect.Type, data any) (any, error) {
		value := @reflect.New(to).Interface()
		_, readsText := value.(@encoding.TextUnmarshaler)
		if from.Kind() != @reflect.String || ` + isUnhooked + ` {
			return data, nil
		}` + lists + `
		text := @from.New(".")
		if err := ` + load + `; err != nil {
			return nil, err
		}
		return value, text.Unmarshal("text", value)
	}
	hooks := @lib.ComposeDecodeHookFunc(readText, ` + hook + `)
	conf.DecoderConfig = &@lib.DecoderConfig{DecodeHook: hooks, Result: output, WeaklyTypedInput: true}
	return k.UnmarshalWithConf(path, output, conf)
}`}
}

// koanfProvider is for the versions before 1.5.0, which have no Set.
const koanfProvider = `
// NAMEText hands one text to a Koanf.
type NAMEText struct {
	@from.Provider
	text any
}

func (t NAMEText) Read() (map[string]any, error) { return map[string]any{"text": t.text}, nil }
`

var boolAsWord = fix.Helper{Name: "boolAsWord", Code: `
// NAME spells a bool as a word, which weak decoding would write as "1" or "0".
func NAME(v any) any {
	if in := @reflect.Indirect(@reflect.ValueOf(v)); in.Kind() == @reflect.Bool {
		return @strconv.FormatBool(in.Bool())
	}
	return v
}`}
