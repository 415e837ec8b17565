package c

import (
	"errors"

	"github.com/zclconf/go-cty/cty"
)

// Quotas exposes the quota of each team.
func Quotas(limits map[string]int64) (cty.Value, error) {
	quotas := map[string]cty.Value{}
	for team, n := range limits {
		quotas[team] = cty.NumberIntVal(n)
	}
	if !cty.CanMapVal(quotas) {
		return cty.NilVal, errors.New("quotas differ in type")
	}
	return cty.MapVal(quotas), nil // want "ctytype/empty strict"
}
