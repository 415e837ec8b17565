package values

import "github.com/zclconf/go-cty/cty"

type Splitter interface {
	Fields(line string) ([]string, error)
}

func Row(splitter Splitter, line string) (cty.Value, error) {
	fields, err := splitter.Fields(line)
	if err != nil {
		return cty.NilVal, err
	}
	var cells []cty.Value
	for _, field := range fields {
		cells = append(cells, cty.StringVal(field))
	}
	return cty.ListVal(cells), nil // want "ctytype/empty strict"
}
