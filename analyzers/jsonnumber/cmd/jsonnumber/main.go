// The jsonnumber command runs the jsonnumber pass alone, under the stock driver.
package main

import (
	"golang.org/x/tools/go/analysis/singlechecker"

	"github.com/precisionvet/precisionvet/analyzers/jsonnumber"
)

func main() { singlechecker.Main(jsonnumber.Analyzer) }
