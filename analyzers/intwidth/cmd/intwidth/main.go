// The intwidth command runs the intwidth pass alone, under the stock driver.
package main

import (
	"golang.org/x/tools/go/analysis/singlechecker"

	"github.com/precisionvet/precisionvet/analyzers/intwidth"
)

func main() { singlechecker.Main(intwidth.Analyzer) }
