package c

import (
	"errors"

	"github.com/zclconf/go-cty/cty"
)

// Ports lists ports, with null for one not yet assigned.
func Ports(ports []int) (cty.Value, error) {
	if len(ports) == 0 {
		return cty.NilVal, errors.New("no ports")
	}
	var list []cty.Value
	for _, p := range ports {
		if p == 0 {
			list = append(list, cty.NullVal(cty.Number))
			continue
		}
		list = append(list, cty.NumberIntVal(int64(p)))
	}
	return cty.ListVal(list), nil
}
