package c

import (
	"errors"

	"github.com/zclconf/go-cty/cty"
)

// Quota reads the "quota" attribute of a configuration object.
func Quota(config cty.Value) (int64, error) {
	attr := config.GetAttr("quota")
	if attr.IsNull() || !attr.IsKnown() || attr.Type() != cty.Number {
		return 0, errors.New("quota must be a number")
	}
	quota, _ := attr.AsBigFloat().Int64() // want "intwidth/big"
	return quota, nil
}
