package c

import (
	"fmt"
	"slices"

	"go.yaml.in/yaml/v3"
)

type step struct {
	Env map[string]any `yaml:"env"`
}

func Environ(workflow []byte) ([]string, error) {
	var s step
	if err := yaml.Unmarshal(workflow, &s); err != nil { // want "jsonnumber/scalar strict"
		return nil, err
	}
	env := make([]string, 0, len(s.Env))
	for k, v := range s.Env {
		env = append(env, k+"="+fmt.Sprint(v))
	}
	slices.Sort(env)
	return env, nil
}
