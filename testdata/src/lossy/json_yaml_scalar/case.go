package c

import (
	"fmt"

	"gopkg.in/yaml.v3"
)

func FromMap(doc []byte) (string, error) {
	var chart map[string]any
	err := yaml.Unmarshal(doc, &chart) // want "jsonnumber/scalar strict"
	return fmt.Sprint(chart["version"]), err
}

type literal struct{ value any }

func (l *literal) UnmarshalYAML(decode func(any) error) error {
	return decode(&l.value) // want "jsonnumber/scalar strict"
}

func FromMethod(doc []byte) (string, error) {
	var chart struct{ Version literal }
	err := yaml.Unmarshal(doc, &chart)
	return fmt.Sprint(chart.Version.value), err
}
