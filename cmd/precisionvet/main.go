// The precisionvet command finds code that silently changes a value, and repairs it.
package main

import (
	"golang.org/x/tools/go/analysis/multichecker"

	"github.com/precisionvet/precisionvet/analyzers"
)

func main() { multichecker.Main(analyzers.All()...) }
