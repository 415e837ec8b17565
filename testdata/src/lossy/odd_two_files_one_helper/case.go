package c

import "github.com/go-viper/mapstructure/v2"

// Label is one line of a parsed settings file.
type Label struct{ Value string }

// LoadLabel decodes a label.
func LoadLabel(raw map[string]any) (label Label, err error) {
	err = mapstructure.WeakDecode(raw, &label) // want "boolstring/weak-bool default"
	return label, err
}

// Update decodes over an existing label.
func (l *Label) Update(raw map[string]any) error {
	return mapstructure.WeakDecode(raw, l) // want "boolstring/weak-bool default"
}
