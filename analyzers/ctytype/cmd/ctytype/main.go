// The ctytype command runs the ctytype pass alone, under the stock driver.
package main

import (
	"golang.org/x/tools/go/analysis/singlechecker"

	"github.com/precisionvet/precisionvet/analyzers/ctytype"
)

func main() { singlechecker.Main(ctytype.Analyzer) }
