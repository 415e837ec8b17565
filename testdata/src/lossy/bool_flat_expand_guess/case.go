package c

import "strings"

// Expand rebuilds the value stored under key in a flattened attribute map.
func Expand(flat map[string]string, key string) any {
	if text, ok := flat[key]; ok {
		if text == "true" { // want "boolstring/guessed strict"
			return true
		} else if text == "false" {
			return false
		}
		return text
	}
	nested := map[string]any{}
	for k := range flat {
		if rest, ok := strings.CutPrefix(k, key+"."); ok {
			child, _, _ := strings.Cut(rest, ".")
			nested[child] = Expand(flat, key+"."+child)
		}
	}
	return nested
}
