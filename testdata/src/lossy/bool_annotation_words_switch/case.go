package c

import "strings"

// Values copies the annotations under a prefix into chart values.
func Values(annotations map[string]string, prefix string) map[string]any {
	values := map[string]any{}
	for key, text := range annotations {
		name, ok := strings.CutPrefix(key, prefix)
		if !ok {
			continue
		}
		switch text {
		case "true": // want "boolstring/guessed strict"
			values[name] = true
		case "false":
			values[name] = false
		default:
			values[name] = text
		}
	}
	return values
}
