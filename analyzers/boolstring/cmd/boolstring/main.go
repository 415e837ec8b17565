// The boolstring command runs the boolstring pass alone, under the stock driver.
package main

import (
	"golang.org/x/tools/go/analysis/singlechecker"

	"github.com/precisionvet/precisionvet/analyzers/boolstring"
)

func main() { singlechecker.Main(boolstring.Analyzer) }
