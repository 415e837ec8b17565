// The corpus command runs precisionvet on pinned modules. It scores one build against the labels, or compares two builds.
//
//	go run ./internal/tools/corpus [-set tuning|held-out] [-only REGEXP] [-keep DIR] BINARY
//	go run ./internal/tools/corpus [-set tuning|held-out] [-only REGEXP] [-keep DIR] OLD NEW
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
	"slices"
)

func main() {
	log.SetFlags(0)
	set := flag.String("set", "held-out", "run on the modules of this `set` in modules.tsv")
	only := flag.String("only", "", "run on the modules that match this `regexp`")
	keep := flag.String("keep", "", "keep the copies of the modules in this `folder`, and use those that are there")
	flag.Parse()
	match, err := regexp.Compile(*only)
	if err != nil || flag.NArg() < 1 || flag.NArg() > 2 {
		log.Fatal("usage: corpus [-set NAME] [-only REGEXP] [-keep DIR] BINARY [NEW]")
	}
	found, failed := make([][]finding, flag.NArg()), 0
	for _, module := range modulesOf(*set) {
		if !match.MatchString(module) {
			continue
		}
		each, err := run(module, *keep, flag.Args())
		if err != nil {
			log.Printf("%s: %v", module, err)
			failed++
		}
		for i := range each {
			found[i] = append(found[i], each[i]...)
		}
	}
	if len(found) == 1 {
		score(os.Stdout, found[0], readLabels())
	} else {
		lost, gained := printMissing("-", found[0], found[1]), printMissing("+", found[1], found[0])
		fmt.Printf("%d gained, %d lost\n", gained, lost)
	}
	fmt.Printf("%d modules not wholly analyzed\n", failed)
}

// printMissing prints the findings that others lack, or have at another level.
func printMissing(sign string, findings, others []finding) (count int) {
	for _, f := range findings {
		if !slices.ContainsFunc(others, func(other finding) bool { return other.key == f.key && other.level == f.level }) {
			fmt.Println(sign, f.module, f.place, f.level, f.message)
			count++
		}
	}
	return count
}
