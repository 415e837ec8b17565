//go:build go1.17
// +build go1.17

package c

import "github.com/mitchellh/mapstructure"

// Label is one line of a parsed settings file.
type Label struct{ Value string }

// LoadAll decodes a list of labels.
func LoadAll(raws []map[string]interface{}) ([]Label, error) {
	labels := make([]Label, len(raws))
	for i := 0; i < len(raws); i++ {
		if err := mapstructure.WeakDecode(raws[i], &labels[i]); err != nil { // want "boolstring/weak-bool default"
			return nil, err
		}
	}
	return labels, nil
}
