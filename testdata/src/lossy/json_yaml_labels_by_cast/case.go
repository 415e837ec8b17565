package c

import (
	"github.com/spf13/cast"
	"gopkg.in/yaml.v3"
)

func Labels(doc string) (map[string]string, error) {
	var manifest map[string]any
	if err := yaml.Unmarshal([]byte(doc), &manifest); err != nil { // want `jsonnumber/scalar strict`
		return nil, err
	}
	return cast.ToStringMapStringE(manifest["labels"])
}
