// The precisionvet command finds code that silently changes a value, and repairs it.
// It runs by itself, and as the tool of go vet -vettool and go fix -fixtool.
package main

import (
	"os"

	"github.com/precisionvet/precisionvet/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
