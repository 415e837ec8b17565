package c

import (
	"reflect"

	"github.com/zclconf/go-cty/cty"
)

func Set(slice any) cty.Value {
	from := reflect.ValueOf(slice)
	var values []cty.Value
	for i := 0; i < from.Len(); i++ {
		values = append(values, cty.StringVal(from.Index(i).String()))
	}
	return cty.SetVal(values) // want `ctytype/empty strict`
}
