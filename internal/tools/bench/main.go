//go:build linux

// The bench command times precisionvet beside go vet and staticcheck, and prints a table for each module.
// Run it from the root of the repository, on an idle machine.
//
//	go run ./internal/tools/bench [-only REGEXP]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"

	"github.com/precisionvet/precisionvet/internal/driver/load"
	"github.com/precisionvet/precisionvet/internal/tools/checkout"
)

const staticcheck = "honnef.co/go/tools/cmd/staticcheck@v0.8.2"

// A subject is a module, with a file of a much-imported package and one to commit.
type subject struct{ module, imported, committed string }

var subjects = []subject{
	{"github.com/ethereum/go-ethereum@v1.17.10", "common/bytes.go", "core/blockchain.go"},
	{"github.com/nats-io/nats-server/v2@v2.15.3", "conf/parse.go", "server/client.go"},
	{"github.com/joho/godotenv@v1.5.1", "parser.go", "godotenv.go"},
}

func main() {
	log.SetFlags(0)
	only := flag.String("only", "", "time the modules that match this `regexp`")
	flag.Parse()
	if err := run(*only); err != nil {
		log.Fatal(err)
	}
}

func run(only string) error {
	match, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "precisionvet-bench-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	for _, tool := range []string{"./cmd/precisionvet", staticcheck} {
		if _, _, err := (load.Go{Set: []string{"GOBIN=" + dir}}).Output("install", tool); err != nil {
			return err
		}
	}
	for i, s := range subjects {
		if !match.MatchString(s.module) {
			continue
		}
		b := &bench{subject: s, tools: dir, scratch: filepath.Join(dir, fmt.Sprint(i))}
		if err := checkout.Module(s.module, b.root()); err != nil {
			return err
		}
		if b.table(); b.err != nil {
			return b.err
		}
	}
	return nil
}
