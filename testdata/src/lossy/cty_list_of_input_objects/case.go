package c

import (
	"github.com/zclconf/go-cty/cty"
)

type Block struct {
	Name    string
	Default cty.Value
}

// Variables gives the blocks as one value for expressions to read.
func Variables(blocks []Block) (cty.Value, error) {
	if len(blocks) == 0 {
		return cty.ListValEmpty(cty.DynamicPseudoType), nil
	}
	objects := make([]cty.Value, len(blocks))
	for i, b := range blocks {
		objects[i] = cty.ObjectVal(map[string]cty.Value{"name": cty.StringVal(b.Name), "default": b.Default})
	}
	return cty.ListVal(objects), nil // want "ctytype/mixed strict"
}
