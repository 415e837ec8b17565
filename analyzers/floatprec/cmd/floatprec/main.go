// The floatprec command runs the floatprec pass alone, under the stock driver.
package main

import (
	"golang.org/x/tools/go/analysis/singlechecker"

	"github.com/precisionvet/precisionvet/analyzers/floatprec"
)

func main() { singlechecker.Main(floatprec.Analyzer) }
