package c

import "github.com/go-viper/mapstructure/v2"

// Label is one line of a parsed settings file.
type Label struct{ Value string }

// Load decodes a label and puts it between the given pieces of text.
func Load(config map[string]any, fmt, decoder string) (string, error) {
	var hook Label
	err := mapstructure.WeakDecode(config, &hook) // want "boolstring/weak-bool default"
	return fmt + hook.Value + decoder + strconv, err
}
