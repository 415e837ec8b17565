package c

import "github.com/go-viper/mapstructure/v2"

// Label is one line of a parsed settings file.
type Label struct{ Value string }

// Load decodes raw, or fallback where raw has no value.
func Load(raw, fallback map[string]any) (label Label, err error) {
	if raw == nil {
		goto done
	}
decode:
	err = mapstructure.WeakDecode(raw, &label) // want "boolstring/weak-bool default"
	if err == nil && label.Value == "" && fallback != nil {
		raw, fallback = fallback, nil
		goto decode
	}
done:
	return label, err
}
