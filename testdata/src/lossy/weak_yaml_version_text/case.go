package c

import (
	"github.com/mitchellh/mapstructure"
	"go.yaml.in/yaml/v3"
)

// Build is the front matter of a build file.
type Build struct {
	Toolchain string
	Licence   string
	Jobs      int
}

// ParseBuild reads a build file whose keys may be in any case.
func ParseBuild(doc []byte) (b Build, err error) {
	var raw map[string]any
	if err = yaml.Unmarshal(doc, &raw); err != nil {
		return
	}
	err = mapstructure.WeakDecode(raw, &b) // want "mapstructweak/fraction default"
	return
}
