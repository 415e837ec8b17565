package c

import (
	"github.com/zclconf/go-cty/cty"
)

type Host struct {
	Name string
	Port int
}

func Hosts(first Host, more ...Host) cty.Value {
	object := func(h Host) cty.Value {
		return cty.ObjectVal(map[string]cty.Value{"name": cty.StringVal(h.Name), "port": cty.NumberIntVal(int64(h.Port))})
	}
	list := []cty.Value{object(first)}
	for _, h := range more {
		list = append(list, object(h))
	}
	return cty.ListVal(list)
}
