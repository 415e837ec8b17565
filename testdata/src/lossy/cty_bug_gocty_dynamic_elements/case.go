// Convert([]Rule{{}, {Signals: {"a": cty.True}}}) panics with "inconsistent list element types"; right is a tuple.
package goctydynamicelements

import (
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/gocty"
)

type Rule struct {
	Signals map[string]cty.Value `cty:"signals"`
}

func Convert(rules []Rule) (cty.Value, error) { return toValue(rules) }
func toValue(v any) (cty.Value, error) {
	ty, err := gocty.ImpliedType(v)
	if err != nil {
		return cty.NilVal, err
	}
	return gocty.ToCtyValue(v, ty) // want "ctytype/mixed strict"
}
