package c

import "github.com/zclconf/go-cty/cty"

type Service struct{ Labels map[string]string }

func (s Service) value() cty.Value {
	labels := map[string]cty.Value{}
	for key, text := range s.Labels {
		labels[key] = cty.StringVal(text)
	}
	return cty.ObjectVal(labels)
}

func Count(all ...Service) int {
	if len(all) == 0 {
		return 0
	}
	var values []cty.Value
	for _, service := range all {
		values = append(values, service.value())
	}
	return cty.ListVal(values).LengthInt() // want `ctytype/mixed strict`
}
