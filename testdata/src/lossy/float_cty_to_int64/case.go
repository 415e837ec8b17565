package c

import (
	"errors"

	"github.com/zclconf/go-cty/cty"
)

// ProjectID reads the project_id attribute of a block.
func ProjectID(block cty.Value) (int64, error) {
	v := block.GetAttr("project_id")
	if v.IsNull() || v.Type() != cty.Number {
		return 0, errors.New("project_id must be a number")
	}
	id, _ := v.AsBigFloat().Float64() // want "floatprec/narrowed"
	return int64(id), nil
}
