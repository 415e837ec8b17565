package analyzers_test

import (
	"flag"
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/precisionvet/precisionvet/internal/testenv"
)

var otherBinary = flag.String("binary", "", "run TestFixesHarmNoRightResult on this `build`, at its default level")

// A crossing is a lossy step and what follows it, as one function of a generated program.
type crossing struct {
	step     lossyStep
	follower follower
	locked   bool
}

func (c crossing) source(name string) string {
	body := c.step.code + "\n" + c.follower.code
	if c.locked {
		body = "Lock.Lock()\n" + body + "\nLock.Unlock()"
	}
	return fmt.Sprintf("func %s(%s) (out any, err error) {\n%s\nreturn out, nil\n}\n", name, c.step.param, body)
}

func crossings() (all []crossing) {
	for _, step := range lossySteps {
		for i, follower := range followers[step.makes] {
			all = append(all, crossing{step, follower, false})
			if i == 0 {
				all = append(all, crossing{step, follower, true})
			}
		}
	}
	return all
}

// numerals returns everyday amounts and counts, and then extreme numbers.
func numerals() (everyday, extreme []string) {
	random := rand.New(rand.NewPCG(1, 2))
	everyday = strings.Fields("0 1 7.0 10 19.99 0.1 0.7 1.1 4.35 1000 2592000")
	extreme = strings.Fields("-1 70000 2147483648 9007199254740993 5000000000000000001 9223372036854775807 9223372036854775808 " +
		"18446744073709551621 1e18 1e23 1.999999999999999999 1.234567890123456789e3")
	for range 40 {
		everyday = append(everyday, fmt.Sprintf("%d.%02d", random.IntN(1000), random.IntN(100)), fmt.Sprint(random.IntN(30000)))
		extreme = append(extreme, fmt.Sprint(random.Int64()>>random.IntN(16)))
	}
	return everyday, extreme
}

// TestFixesHarmNoRightResult compiles and runs each crossing before and after its fix. A safe fix may change no right result, and
// no fix may make an everyday one wrong or leave a lock held. The callers are out of the analyzer's sight, as a library's are.
func TestFixesHarmNoRightResult(t *testing.T) {
	t.Parallel()
	all := crossings()
	everyday, extreme := numerals()
	inputs := slices.Concat(everyday, extreme)
	before, safe, full := runCrossings(t, all, inputs), runCrossings(t, all, inputs, "-fix"), runCrossings(t, all, inputs, "-fix", "-unsafe-fixes")

	mendedSafely, mended := map[int]bool{}, map[int]bool{}
	for i, c := range all {
		for k, input := range inputs {
			at := i*len(inputs) + k
			isRight := func(output string) bool {
				return isNumber(output, c.follower.want(c.step.exact(must2(new(big.Rat).SetString(input)))))
			}
			var harm string
			switch {
			case strings.Contains(safe[at]+full[at], "still locked"):
				harm = "a fix leaves the lock held"
			case !isRight(before[at]):
				mendedSafely[i] = mendedSafely[i] || safe[at] != before[at]
				mended[i] = mended[i] || isRight(full[at]) || full[at] == "refused" && before[at] != "refused"
			case safe[at] != before[at]:
				harm = fmt.Sprintf("-fix turns %s into %s", before[at], safe[at])
			case k < len(everyday) && !isRight(full[at]):
				harm = fmt.Sprintf("-unsafe-fixes turns %s into %s", before[at], full[at])
			}
			if harm != "" {
				t.Errorf("for %s, %s:\n%s", input, harm, c.source("F"))
				break
			}
		}
	}
	// Without this, a tool that fixes nothing would pass.
	if safely, atAll := count(mendedSafely), count(mended); safely < 10 || atAll < len(all)/2 {
		t.Errorf("of %d functions, -fix mends %d and -unsafe-fixes %d", len(all), safely, atAll)
	}
}

func must2[T any](value T, ok bool) T {
	if !ok {
		panic("bad test data")
	}
	return value
}

func count(set map[int]bool) (n int) {
	for _, in := range set {
		if in {
			n++
		}
	}
	return n
}

// isNumber reports whether the first word of an output spells a number.
func isNumber(output string, want *big.Rat) bool {
	word, _, _ := strings.Cut(output, " ")
	got, ok := new(big.Rat).SetString(strings.NewReplacer("true", "1", "false", "0").Replace(word))
	return ok && got.Cmp(want) == 0
}

// runCrossings returns a line for each crossing and input, after running the analyzer with args if there are any.
func runCrossings(t *testing.T, all []crossing, inputs []string, args ...string) []string {
	t.Helper()
	dir, library, calls := t.TempDir(), crossingLibrary, ""
	for i, c := range all {
		library += c.source(fmt.Sprint("F", i))
		calls += fmt.Sprintf("each(lib.F%d)\n", i)
	}
	testenv.Write(t, dir, map[string]string{"go.mod": "module crossings\n\ngo 1.26\n", "lib/lib.go": library})
	if binary := *otherBinary; len(args) > 0 {
		if binary == "" {
			binary, args = testenv.Binary(t), append(args, "-level=strict")
		}
		if outcome := testenv.Run(t, dir, nil, binary, append(args, "./...")...); outcome.Status != 0 && outcome.Status != 3 {
			t.Fatalf("%v: %+v", args, outcome)
		}
	}
	if err := os.WriteFile(filepath.Join(dir, "main.go"), []byte(strings.Replace(crossingCaller, "CALLS", calls, 1)), 0o644); err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(testenv.Must(t, dir, nil, "go", append([]string{"run", "."}, inputs...)...)), "\n")
	if len(lines) != len(all)*len(inputs) {
		t.Fatalf("got %d lines, want %d", len(lines), len(all)*len(inputs))
	}
	return lines
}
