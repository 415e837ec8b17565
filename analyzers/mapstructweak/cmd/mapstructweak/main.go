// The mapstructweak command runs the mapstructweak pass alone, under the stock driver.
package main

import (
	"golang.org/x/tools/go/analysis/singlechecker"

	"github.com/precisionvet/precisionvet/analyzers/mapstructweak"
)

func main() { singlechecker.Main(mapstructweak.Analyzer) }
