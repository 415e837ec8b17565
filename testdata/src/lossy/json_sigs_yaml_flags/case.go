package c

import (
	"fmt"
	"sort"

	k8syaml "sigs.k8s.io/yaml"
)

type chart struct {
	Values map[string]any `json:"values"`
}

// Flags turns a chart's values into arguments.
func Flags(manifest []byte) ([]string, error) {
	var ch chart
	if err := k8syaml.UnmarshalStrict(manifest, &ch); err != nil { // want "jsonnumber/printed strict"
		return nil, err
	}
	var args []string
	for name, value := range ch.Values {
		args = append(args, fmt.Sprintf("--%s=%v", name, value))
	}
	sort.Strings(args)
	return args, nil
}
