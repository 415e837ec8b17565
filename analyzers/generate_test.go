package analyzers_test

import (
	"fmt"
	"go/version"
	"maps"
	"regexp"
	"slices"
	"strings"

	"pgregory.net/rapid"
)

// In the templates of this file, #x is a local name and @pkg. a package. A comment
// may go at a ~, and a comment or a line break at a ^. The rest of the program goes at $.

// A hazard is an expression of some type that loses information, after some statements.
type hazard struct{ pass, params, setup, expr, result string }

var hazards = []hazard{
	{"floatprec", "#x int64", "", "@big.NewFloat(^float64(^#x~)~)", "*@big.Float"},
	{"floatprec", "#x *@big.Float", "", "#x.^String(~)", "string"},
	{"floatprec", "#x *@big.Int", "#y, _ := ^#x.^Float64(~)", "@big.NewFloat(^#y~)", "*@big.Float"},
	{"floatprec", "#x, #z *@big.Int", "#y, _ := #x.Float64(~)\n#w, _ := ^#z.Float64()", "#y ~== ^#w", "bool"},
	{"floatprec", "", "", "@big.NewFloat(^1e24~)", "*@big.Float"},
	{"floatprec", "#x uint64", "#y := ^float64(^#x~)", "@big.NewFloat(^#y~)", "*@big.Float"},
	{"floatprec", "#x *@big.Int", "#y, _ := #x.Float64()", "@strconv.FormatFloat(^#y, ^'f', ^-1, ^64~)", "string"},
	{"floatprec", "#x *@big.Int", "#y := @big.NewFloat(^0~)", "#y.^SetInt(^#x~)", "*@big.Float"},
	{"floatprec", "#x string", "#y, _, _ := @big.ParseFloat(^#x, ^10, ^0, ^@big.ToZero~)", "#y", "*@big.Float"},
	{"jsonnumber", "#x []byte", "var #y interface{}\n_ = @json.Unmarshal(^#x, ^&#y~)", "int64(^#y.(^float64~)~)", "int64"},
	{"jsonnumber", "#x *@strings.Reader", "var #y []interface{}\n_ = @json.NewDecoder(^#x~).^Decode(^&#y~)", "Bytes(@json.Marshal(#y))", "[]byte"},
	{"intwidth", "#x string", "#y, _ := @strconv.Atoi(^#x~)", "uint16(^#y~)", "uint16"},
	{"intwidth", "#x string", "#y, _ := @strconv.ParseUint(^#x, ^10, ^64~)", "int64(^#y~)", "int64"},
	{"intwidth", "#x string", "#y, _ := @big.NewInt(0).SetString(^#x, ^10)", "#y.^Int64(~)", "int64"},
	{"intwidth", "#x string", "#y, _ := @strconv.ParseFloat(^#x, ^64~)", "int64(^#y~)", "int64"},
	{"jsonnumber", "#x []byte", "var #y map[string]interface{}\n_ = @json.Unmarshal(^#x, ^&#y~)", "Bytes(@json.Marshal(^#y))", "[]byte"},
	{"boolstring", "#x string", "", "func(#z string) interface{} {\nif #y, #w := @strconv.ParseBool(^#z~); #w == nil {\nreturn #y\n}\nreturn #z\n}(#x)", "interface{}"},
}

// A surrounding is code round a hazard, and the language version that it takes.
type surrounding struct{ code, since string }

// uses are the statements that evaluate a hazard's expression.
var uses = []surrounding{
	{code: "Out = ^$"},
	{code: "var #v = $\nOut = #v"},
	{code: "Out, Flag = $, true"},
	{code: "if #v := $; Flag {\nOut = #v\n}"},
	{code: "if Flag {\n} else if #v := $; Other {\nOut = #v\n}"},
	{code: "switch #v := $; {\ncase Flag:\nOut = #v\n}"},
	{code: "switch {\ncase Flag:\ncase Keep($):\n}"},
	{code: "for #v := $; Flag; {\nOut = #v\n}"},
	{code: "for ; Flag; Out = $ {\n}"},
	{code: "Flag = Other && ^Keep($)"},
	{code: "defer Keep(^$)"},
	{code: "go Keep($)"},
	{code: "select {\ncase Channel <- $:\ndefault:\n}"},
	{code: "#v := Box{}.Keep\n#v($)"},
	{code: "again:\nOut = $\nif Flag {\ngoto again\n}"},
	{code: "if Flag {\ngoto done\n}\nOut = $\ndone:\nOther = true"},
	{code: "Out, _ = func() (Result, error) { return $, nil }()"},
	{code: "Out = Same($)", since: "go1.18"},
}

// blocks go round statements, and % in them is a fresh number.
var blocks = []surrounding{
	{code: "{\n$\n}"},
	{code: "if Flag {\n$\n}"},
	{code: "if Flag {\n} else { $ }"},
	{code: "func() {\n$\n}()"},
	{code: "_ = func() (n% int, err% error) {\n$\nreturn\n}"},
	{code: "defer func() { $ }()"},
	{code: "go func() {\n$\n}()"},
	{code: "loop%:\nfor Flag {\nif Other {\ncontinue loop%\n}\n$\n}"},
	{code: "switch Flag {\ncase Other:\n$\n}"},
	{code: "switch Any.(type) {\ncase int:\n$\n}"},
	{code: "select {\ncase <-Channel:\n$\n}"},
	{code: "for range 3 {\n$\n}", since: "go1.22"},
	{code: "for range Sequence {\n$\n}", since: "go1.23"},
}

// declarations hold the statements, and take the hazard's parameters at %.
var declarations = []surrounding{
	{code: "func F(%) {\n$\n}"},
	{code: "func F(%) error {\n$\nreturn nil\n}"},
	{code: "func (Box) F(%) (Box, *Box, error) {\n$\nreturn Box{}, nil, nil\n}"},
	{code: "var F = func(%) {\n$\n}"},
	{code: "var F = map[string]interface{}{\"f\": func(%) error { $; return nil }}"},
	{code: "func F[T interface{}](%) (zero T, _ error) {\n$\nreturn zero, nil\n}", since: "go1.18"},
	{code: "type Set[T comparable] struct{}\n\nfunc (*Set[T]) F(%) {\n$\n}", since: "go1.18"},
}

const support = `
var (
	Out Result
	Channel chan Result
	Flag, Other bool
	Any interface{}
	Sequence func(func() bool)
)

type Box struct{}

func (Box) Keep(r Result) { Out = r }

func Keep(r Result) bool { Out = r; return Flag }

func Bytes(b []byte, _ error) []byte { return b }
`

// A program is a hazard in its surroundings, before it has names and a layout.
type program struct {
	hazard
	language, template string
}

func drawProgram(t *rapid.T) program {
	p := program{
		hazard:   rapid.SampledFrom(hazards).Draw(t, "hazard"),
		language: rapid.SampledFrom([]string{"go1.26", "go1.23", "go1.21", "go1.18", "go1.12"}).Draw(t, "language"),
	}
	draw := func(from []surrounding) string {
		allowed := slices.DeleteFunc(slices.Clone(from), func(s surrounding) bool { return version.Compare(s.since, p.language) > 0 })
		return rapid.SampledFrom(allowed).Draw(t, "surrounding").code
	}
	count := 0
	nest := func(code string) string {
		for range rapid.IntRange(0, 2).Draw(t, "depth") {
			count++
			code = strings.NewReplacer("$", code, "%", fmt.Sprint(count)).Replace(draw(blocks))
		}
		return code
	}
	use := strings.ReplaceAll(draw(uses), "$", p.expr)
	if !strings.Contains(use, "#x") && rapid.Bool().Draw(t, "hide the parameter") {
		use = "{\n#x := Box{}\n_ = #x\n" + use + "\n}"
	}
	body := nest(strings.TrimSpace(p.setup + "\n" + nest(use)))
	if rapid.Bool().Draw(t, "twice") {
		body = "func() {\n" + body + "\n}()\n" + body
	}
	p.template = strings.NewReplacer("$", body, "%", p.params).Replace(draw(declarations)) + "\n\ntype Result = " + p.result + "\n" + support
	if version.Compare(p.language, "go1.18") >= 0 {
		p.template += "\nfunc Same[T interface{}](v T) T { return v }\n"
	}
	return p
}

var (
	mark        = regexp.MustCompile(`#[a-z]|@[a-z]+\.|[~^]`)
	importPaths = map[string]string{"big": "math/big", "json": "encoding/json", "strconv": "strconv", "strings": "strings"}

	// These names are those that fixes like to use.
	localNames = []string{"a", "b", "größe", "n", "f", "v", "acc", "err", "value", "math", "fmt", "errors", "bytes", "strconv", "big", "json", "new", "any"}
)

// spell gives the program names, imports, comments and line breaks.
func (p program) spell(t *rapid.T) string {
	free := rapid.Permutation(localNames).Draw(t, "names")
	names, specs, comments := map[string]string{}, map[string]string{}, 0
	for _, name := range slices.Sorted(maps.Keys(importPaths)) {
		if !strings.Contains(p.template, "@"+name+".") {
			continue
		}
		local := rapid.SampledFrom([]string{name, name, name + "lib", "."}).Draw(t, "import")
		if local == "." && slices.Contains(slices.Collect(maps.Values(names)), "") {
			local = name // the names of two packages would collide
		}
		free = slices.DeleteFunc(free, func(other string) bool { return other == local })
		names["@"+name+"."] = strings.TrimPrefix(local+".", "..")
		if specs[name] = fmt.Sprintf("%q", importPaths[name]); local != name {
			specs[name] = local + " " + specs[name]
		}
	}
	code := mark.ReplaceAllStringFunc(p.template, func(found string) string {
		if gaps := map[string][]string{"~": {"", "", "/* note% */"}, "^": {"", "", "/* note% */", "\n", "// note%\n"}}[found]; gaps != nil {
			comments++
			return strings.ReplaceAll(rapid.SampledFrom(gaps).Draw(t, "gap"), "%", fmt.Sprint(comments, "."))
		}
		if _, known := names[found]; !known {
			names[found], free = free[0], free[1:]
		}
		return names[found]
	})
	layout := rapid.SampledFrom([][3]string{
		{"import (\n\t", "\n\t", "\n)"}, {"import ", "\nimport ", ""}, {"import (", "; ", ")"}, {"import ", "; import ", " // note0."},
	}).Draw(t, "imports")
	code = "package p\n\n" + layout[0] + strings.Join(slices.Sorted(maps.Values(specs)), layout[1]) + layout[2] + "\n\n" + code
	return strings.ReplaceAll(code, "\n", rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "newline"))
}
