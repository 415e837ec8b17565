//go:build linux

package analyzers_test

import (
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

// repeat writes a template n times, with # as the count from 0 and #+ as the next.
func repeat(n int, template string) string {
	var b strings.Builder
	for i := range n {
		b.WriteString(strings.ReplaceAll(strings.ReplaceAll(template, "#+", strconv.Itoa(i+1)), "#", strconv.Itoa(i)))
	}
	return b.String()
}

func oneFile(imported string, parts ...string) map[string]string {
	return map[string]string{fileName: fmt.Sprintf("package p\n\nimport %q\n\n", imported) + strings.Join(parts, "")}
}

const parses = "func F(s string) (out int16) {\nn, _ := strconv.Atoi(s)\n"

// sizes are inputs that grow in one direction. Each has a finding that takes all of it to reach.
var sizes = []struct {
	name  string
	n     int
	fix   bool
	files func(n int) map[string]string
}{
	{"statements", 5000, false, func(n int) map[string]string {
		return oneFile("strconv", parses, repeat(n/5, "v# := n + 3\nif v# == 7 {\nreturn 0\n}\nn = v# - 3\nprintln(n)\n"), "return int16(n)\n}\n")
	}},
	{"calls", 1000, false, func(n int) map[string]string {
		return oneFile("strconv", "func F(s string) int16 { return int16(f0(s)) }\n", repeat(n, "func f#(s string) int { return f#+(s) }\n"),
			fmt.Sprintf("func f%d(s string) int { n, _ := strconv.Atoi(s); return n }\n", n))
	}},
	{"recursion", 1000, false, func(n int) map[string]string {
		return oneFile("encoding/json", "func F(b []byte) []byte { var v any; _ = json.Unmarshal(b, &v); return f0(v, len(b)) }\n",
			repeat(n, "func f#(v any, n int) []byte {\nif n == # {\nreturn f0(v, n-1)\n}\nreturn f#+(v, n)\n}\n"),
			fmt.Sprintf("func f%d(v any, _ int) []byte { b, _ := json.Marshal(v); return b }\n", n))
	}},
	{"branches", 200, false, func(n int) map[string]string {
		return oneFile("strconv", parses, repeat(n, "if n > # {\n"), "out = int16(n)\n", repeat(n, "}\n"), "return out\n}\n")
	}},
	{"fields", 1000, false, func(n int) map[string]string {
		return oneFile("github.com/go-viper/mapstructure/v2", "type Config struct {\n", repeat(n/2, "Port# uint16\nNext# *Config\n"), "}\n",
			"func F(in map[string]any) (c Config, err error) {\nerr = mapstructure.WeakDecode(in, &c)\nreturn c, err\n}\n")
	}},
	{"implementations", 100, false, func(n int) map[string]string {
		return oneFile("strconv", "type Value interface{ Int(Value) int }\n", parses, "return int16(n)\n}\n",
			repeat(n, "type V# struct{ s string; next Value }\nfunc (v V#) Int(w Value) int {\nif w == nil {\nn, _ := strconv.Atoi(v.s)\nreturn n\n}\n"+
				"return w.Int(v.next) + v.next.Int(w)\n}\n"))
	}},
	{"findings", 2000, true, func(n int) map[string]string {
		return oneFile("strconv", repeat(n, "func F#(s string) (int16, error) {\n\tn, err := strconv.Atoi(s)\n\treturn int16(n), err\n}\n\n"))
	}},
	{"findings-in-a-function", 200, true, func(n int) map[string]string {
		return oneFile("strconv", "func F(s []string, out []int16) (err error) {\n\tvar n int\n",
			repeat(n, "\tif n, err = strconv.Atoi(s[#]); err != nil {\n\t\treturn err\n\t}\n\tout[#] = int16(n)\n"), "\treturn nil\n}\n")
	}},
	{"shared-encoder", 200, false, func(n int) map[string]string {
		return oneFile("encoding/json", "func encode(v any) []byte { b, _ := json.Marshal(v); return b }\n",
			repeat(n, "func F#(b []byte) []byte { var v any; _ = json.Unmarshal(b, &v); return encode(v) }\n"))
	}},
	{"shared-decoder", 200, false, func(n int) map[string]string {
		return oneFile("encoding/json", "func decode(b []byte, v any) { _ = json.Unmarshal(b, v) }\n",
			repeat(n, "func F#(b []byte) int64 { var v map[string]any; decode(b, &v); return int64(v[\"id\"].(float64)) }\n"))
	}},
	{"shared-parser", 200, false, func(n int) map[string]string {
		return oneFile("strconv", "func parse(s string) int { n, _ := strconv.Atoi(s); return n }\n",
			repeat(n, "func F#(s string) int16 { return int16(parse(s)) }\n"))
	}},
	{"shared-field", 200, false, func(n int) map[string]string {
		return oneFile("strconv", "type T struct{ n int }\n",
			repeat(n, "func (t *T) Set#(s string) { t.n, _ = strconv.Atoi(s) }\nfunc (t *T) Get#() int16 { return int16(t.n) }\n"))
	}},
	{"shared-scaler", 200, false, func(n int) map[string]string {
		return oneFile("strconv", "func cents(price float64) int64 { return int64(price * 100) }\n",
			repeat(n, "func F#(s string) int64 { price, _ := strconv.ParseFloat(s, 64); return cents(price) }\n"))
	}},
	{"iterators", 200, false, func(n int) map[string]string {
		return oneFile("strconv", "func F(texts func(func(string) bool), out []int16) error {\n",
			repeat(n, "for s := range texts {\nn, err := strconv.Atoi(s)\nif err != nil {\nreturn err\n}\nout[#] = int16(n)\n}\n"), "return nil\n}\n")
	}},
	{"iterators-with-one-variable", 200, false, func(n int) map[string]string {
		return oneFile("strconv", "func F(s string, numbers func(func(int) bool)) int16 {\nn, _ := strconv.Atoi(s)\n",
			repeat(n, "for i := range numbers {\nn += i\n}\n"), "out, _ := strconv.Atoi(s)\nreturn int16(n) + int16(out)\n}\n")
	}},
	{"closures", 200, false, func(n int) map[string]string {
		return oneFile("strconv", "func F(s string, run func(func() int16)) {\nn, _ := strconv.Atoi(s)\n", repeat(n, "run(func() int16 { return int16(n) })\n"), "}\n")
	}},
	{"cases", 200, false, func(n int) map[string]string {
		return oneFile("strconv", parses, "switch s {\n", repeat(n, "case \"#\":\nout = int16(n) + #\n"), "}\nreturn out\n}\n")
	}},
	{"packages", 500, false, func(n int) map[string]string {
		files := oneFile("size/p"+strconv.Itoa(n-1), "func F(s string) int16 { return int16(q.F(s)) }\n")
		files["p0/q.go"] = "package q\n\nimport \"strconv\"\n\nfunc F(s string) int { n, _ := strconv.Atoi(s); return n }\n"
		for i := 1; i < n; i++ {
			files[fmt.Sprintf("p%d/q.go", i)] = fmt.Sprintf("package q\n\nimport \"size/p%d\"\n\nfunc F(s string) int { return q.F(s) }\n", i/2)
		}
		return files
	}},
}

// BenchmarkSize runs the real binary with an empty cache. Its figures include the go command.
//
//	go test ./analyzers -run '^$' -bench Size -benchtime 1x
func BenchmarkSize(b *testing.B) {
	binary := testenv.Binary(b)
	for _, size := range sizes {
		for _, n := range []int{size.n, 10 * size.n} {
			b.Run(fmt.Sprint(size.name, "/", n), func(b *testing.B) {
				dir, files, args, status := b.TempDir(), size.files(n), []string{"-level=strict", "./..."}, 3
				if size.fix {
					args, status = append([]string{"-fix", "-unsafe-fixes"}, args...), 0
				}
				testenv.Write(b, dir, map[string]string{"go.mod": "module size\n\ngo 1.26\n\nrequire github.com/go-viper/mapstructure/v2 v2.5.0\n"})
				testenv.Must(b, dir, nil, "go", "mod", "download", "github.com/go-viper/mapstructure/v2")
				var seconds, peak float64
				for b.Loop() {
					b.StopTimer()
					testenv.Write(b, dir, files)
					cmd := exec.CommandContext(b.Context(), binary, args...)
					cmd.Dir = dir
					cmd.Env = append(cmd.Environ(), "PRECISIONVET_CACHE="+b.TempDir())
					b.StartTimer()
					if out, err := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != status {
						b.Fatalf("got %v, want exit status %d\n%.1000s", err, status, out)
					}
					seconds += (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
					peak = max(peak, float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024)
				}
				b.ReportMetric(seconds/float64(b.N), "cpu-s/op")
				b.ReportMetric(peak, "peak-MB")
			})
		}
	}
}
