package analyzers_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

// A decoderCase is a program that decodes each of some inputs, and prints the result or "refused".
type decoderCase struct {
	name, language string
	requires       string // modules, if those of the fixtures will not do
	imports, code  string // code declares load(map[string]interface{}) (interface{}, error)
	inputs, want   string
}

const decoderMain = `
func main() {
	for _, in := range []map[string]interface{}{INPUTS} {
		if out, err := load(in); err != nil {
			fmt.Print("refused ")
		} else {
			fmt.Print(out, " ")
		}
	}
}
`

const (
	loadByViper = `
func load(in map[string]interface{}) (interface{}, error) {
	v := viper.New()
	for key, value := range in {
		v.Set(key, value)
	}
	var c Config
	err := unmarshal(v, &c)
	return c, err
}
`
	unmarshalByViper = "func unmarshal(v *viper.Viper, c *Config) error { return v.Unmarshal(c) }\n"

	loadByKoanf = `
type Tag string

func (t *Tag) UnmarshalText(text []byte) error { *t = "env/" + Tag(text); return nil }

type Config struct {
	Port uint16
	Wait time.Duration
	Tag  Tag
	Tags []Tag
}

type settings map[string]interface{}

func (s settings) Read() (map[string]interface{}, error) { return s, nil }
func (s settings) ReadBytes() ([]byte, error)            { return nil, nil }

func load(in map[string]interface{}) (interface{}, error) {
	k := koanf.New(".")
	if err := k.Load(settings(in), nil); err != nil {
		return nil, err
	}
	var c Config
	err := k.Unmarshal("", &c)
	return c, err
}
`
	koanfInputs = `{"port": "80", "wait": "5s", "tag": "a", "tags": "b,c"}, {"port": 70000}`

	loadByMapstructure = `
func load(in map[string]interface{}) (interface{}, error) {
	var c Config
	err := mapstructure.DECODE(in, &c)
	return c, err
}
`
)

var decoderCases = []decoderCase{
	{
		name: "own unmarshaler", imports: `"github.com/spf13/viper"`,
		code: `type Percent uint8
			func (p *Percent) UnmarshalMapstructure(in interface{}) error { *p = map[interface{}]Percent{0.25: 25}[in]; return nil }
			type Config struct { Port uint16; Share Percent; Arg string }
			` + unmarshalByViper + loadByViper,
		inputs: `{"port": 80, "share": 0.25, "arg": 0.5}, {"port": 70000}`, want: "{80 25 0.5} refused",
	},
	{
		name: "hidden append", imports: `"github.com/spf13/viper"`,
		code: `type Config struct{ Port uint16 }
			var append, options = 1, []viper.DecoderConfigOption{}
			func unmarshal(v *viper.Viper, c *Config) error { return v.Unmarshal(c, options...) }` + loadByViper,
		inputs: `{"port": "80"}, {"port": 70000}`, want: "{80} refused",
	},
	{
		name: "ends of the ranges", imports: `"github.com/go-viper/mapstructure/v2"; "math"`,
		code: "type Config struct { I int64; U uint64; F float32 }" + strings.Replace(loadByMapstructure, "DECODE", "WeakDecode", 1),
		inputs: `{"i": -0x1p63, "u": uint64(math.MaxUint64), "f": 1e12}, {"i": math.Copysign(0, -1), "u": 0x1p63, "f": 0.1},
			{"i": 0x1p63}, {"i": uint64(1 << 63)}, {"u": -1}, {"i": math.NaN()}, {"f": 16777217}, {"f": "16777217"}, {"f": 1e40}`,
		want: "{-9223372036854775808 18446744073709551615 1e+12} {0 9223372036854775808 0.1}" + strings.Repeat(" refused", 7),
	},
	{
		name: "typed source", imports: `"github.com/go-viper/mapstructure/v2"`,
		code: `func load(in map[string]interface{}) (interface{}, error) {
				var total float64
				err := mapstructure.WeakDecode(int64(in["n"].(int)), &total)
				return total, err
			}`,
		inputs: `{"n": 1 << 60}, {"n": 1<<53 + 1}`, want: "1.152921504606847e+18 refused",
	},
	{
		name: "weak mode off", imports: `"github.com/go-viper/mapstructure/v2"; "encoding/json"`,
		code:   "type Config struct{ Hops uint8 }" + strings.Replace(loadByMapstructure, "DECODE", "Decode", 1),
		inputs: `{"hops": 3.0}, {"hops": json.Number("3")}, {"hops": "3"}, {"hops": 300}, {"hops": json.Number("300")}, {"hops": 2.5}`,
		want:   "{3} {3}" + strings.Repeat(" refused", 4),
	},
	{
		name: "koanf", imports: `"github.com/knadh/koanf/v2"; "time"`, code: loadByKoanf,
		inputs: koanfInputs + `, {"wait": "2d"}`, want: "{80 5s env/a [env/b,c]} refused {0 48h0m0s  []}",
	},
	{
		name: "koanf 1.4.4", language: "1.16", requires: "github.com/knadh/koanf v1.4.4",
		imports: `"github.com/knadh/koanf"; "time"`, code: loadByKoanf,
		inputs: koanfInputs, want: "{80 5s env/a [env/b env/c]} refused",
	},
	{
		name: "viper 1.7.1", language: "1.16", requires: "github.com/spf13/viper v1.7.1\ngithub.com/mitchellh/mapstructure v1.3.3",
		imports: `"github.com/spf13/viper"; "time"`,
		code:    "type Config struct { Port uint16; Rate float32; Wait time.Duration; Labels map[string]string }\n" + unmarshalByViper + loadByViper,
		inputs:  `{"port": "80", "wait": "5s", "labels": map[string]interface{}{"on": true}}, {"port": 70000}`,
		want:    "{80 0 5s map[on:true]} refused",
	},
}

// TestDecodeHooks applies the safe fixes through go vet, whose export data is partial, and runs them with the real libraries.
func TestDecodeHooks(t *testing.T) {
	t.Parallel()
	vet := []string{"vet", "-vettool=" + testenv.Binary(t), "-level=strict"}
	for _, c := range decoderCases {
		t.Run(c.name, func(t *testing.T) {
			dir, env := t.TempDir(), []string{"GOFLAGS=-mod=mod"}
			testenv.Write(t, dir, c.files())
			testenv.Must(t, dir, env, "go", append(vet, "-fix", ".")...)
			fixed := string(must(os.ReadFile(filepath.Join(dir, "main.go"))))
			if got := strings.TrimSpace(testenv.Must(t, dir, env, "go", "run", ".")); got != c.want {
				t.Errorf("got  %s\nwant %s\n%s", got, c.want, fixed)
			}
			if again := testenv.Run(t, dir, env, "go", append(vet, ".")...); again.Status != 0 {
				t.Errorf("a second run: %s\n%s", again.Stderr, fixed)
			}
			testenv.Must(t, dir, env, "go", "vet", "-printf", ".")
			// The compiler does not hold a module to the library of its language version.
			if c.language != "" && (strings.Contains(fixed, ".Can") || strings.Contains(fixed, "reflect.Pointer")) {
				t.Errorf("the fix needs Go 1.18:\n%s", fixed)
			}
		})
	}
}

func (c decoderCase) files() map[string]string {
	imports := strings.ReplaceAll(`"fmt"; `+c.imports, "; ", "\n\t")
	files := map[string]string{
		"main.go": "package main\n\nimport (\n\t" + imports + "\n)\n\n" + c.code + strings.Replace(decoderMain, "INPUTS", c.inputs, 1),
		"go.mod":  string(must(os.ReadFile(filepath.Join(fixtures, "go.mod")))),
		"go.sum":  string(must(os.ReadFile(filepath.Join(fixtures, "go.sum")))),
	}
	if c.requires != "" {
		files["go.mod"] = "module m\n\ngo " + c.language + "\n\nrequire (\n" + c.requires + "\n)\n"
	}
	return files
}
