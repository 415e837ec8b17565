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
	"strings"

	"github.com/precisionvet/precisionvet/internal/driver/load"
	"github.com/precisionvet/precisionvet/internal/tools/checkout"
)

const staticcheck = "honnef.co/go/tools/cmd/staticcheck@v0.8.2"

// A subject is a module, with a file of a much-imported package and one to commit.
type subject struct {
	module, imported, committed string

	// alone means that the peers are not timed, and the command runs with no pattern.
	alone bool

	// nested are the folders of more modules, of the same repository and version.
	nested []string
}

var subjects = []subject{
	{module: "github.com/ethereum/go-ethereum@v1.17.10", imported: "common/bytes.go", committed: "core/blockchain.go"},
	{module: "github.com/nats-io/nats-server/v2@v2.15.3", imported: "conf/parse.go", committed: "server/client.go"},
	{module: "github.com/joho/godotenv@v1.5.1", imported: "parser.go", committed: "godotenv.go"},
	{module: "github.com/dolthub/go-mysql-server@v0.20.1-0.20260812191550-bda99d66b4bf", imported: "sql/rows.go", alone: true},
	{
		module: "go.opentelemetry.io/otel@v1.47.0", imported: "attribute/key.go", alone: true,
		nested: []string{
			"trace", "metric", "sdk", "sdk/metric", "exporters/otlp/otlptrace", "exporters/otlp/otlptrace/otlptracegrpc",
			"exporters/otlp/otlptrace/otlptracehttp", "exporters/stdout/stdoutmetric", "exporters/stdout/stdouttrace",
		},
	},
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
		if err := b.run(); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) run() error {
	// The build caches of one module take gigabytes.
	defer func() { _ = os.RemoveAll(b.scratch) }()
	if err := checkout.Module(b.module, b.root()); err != nil {
		return err
	}
	path, version, _ := strings.Cut(b.module, "@")
	for _, dir := range b.nested {
		if err := checkout.Module(path+"/"+dir+"@"+version, filepath.Join(b.root(), dir)); err != nil {
			return err
		}
	}
	settle()
	fmt.Printf("\n%s\n\n", b.module)
	if b.alone {
		b.tableAlone()
	} else {
		b.tableBesidePeers()
	}
	return b.err
}
