// The corpus command runs two builds of precisionvet on pinned modules, and prints the findings gained and lost.
//
//	go run ./internal/tools/corpus [-only REGEXP] OLD NEW
package main

import (
	"bytes"
	_ "embed"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/precisionvet/precisionvet/internal/tools/checkout"
)

//go:embed modules.txt
var modules string

func main() {
	log.SetFlags(0)
	only := flag.String("only", "", "run on the modules that match this `regexp`")
	flag.Parse()
	match, err := regexp.Compile(*only)
	if err != nil || flag.NArg() != 2 {
		log.Fatal("usage: corpus [-only REGEXP] OLD NEW")
	}
	gained, lost, failed := 0, 0, 0
	for line := range strings.Lines(modules) {
		module := strings.TrimSpace(line)
		if module == "" || strings.HasPrefix(module, "#") || !match.MatchString(module) {
			continue
		}
		found, err := run(module, flag.Args())
		if err != nil {
			log.Printf("%s: %v", module, err)
			failed++
		}
		if found == nil {
			continue
		}
		lost += printMissing("-", module, found[0], found[1])
		gained += printMissing("+", module, found[1], found[0])
	}
	fmt.Printf("%d gained, %d lost, %d modules not wholly analyzed\n", gained, lost, failed)
	if failed > 0 {
		os.Exit(1)
	}
}

// run returns the findings of each binary on a copy of the module, even if some of its packages do not build.
func run(module string, binaries []string) ([][]string, error) {
	dir, err := os.MkdirTemp("", "precisionvet-corpus-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	root := filepath.Join(dir, "module")
	if err := checkout.Module(module, root); err != nil {
		return nil, err
	}
	var found [][]string
	var failure error
	for _, binary := range binaries {
		cmd := exec.Command(binary, "-C", root, "./...")
		var stderr bytes.Buffer
		cmd.Env, cmd.Stderr = append(os.Environ(), checkout.Env...), &stderr
		out, err := cmd.Output()
		if err != nil && cmd.ProcessState.ExitCode() != 3 {
			failure = fmt.Errorf("%s: %w\n%s", binary, err, &stderr)
		}
		found = append(found, slices.Collect(strings.Lines(string(out))))
	}
	return found, failure
}

func printMissing(sign, module string, lines, other []string) (count int) {
	for _, line := range lines {
		if !slices.Contains(other, line) {
			fmt.Print(sign, " ", module, " ", line)
			count++
		}
	}
	return count
}
