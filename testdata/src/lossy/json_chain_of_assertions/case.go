package c

import (
	"encoding/json"
	"fmt"
)

func flatten(object map[string]any, prefix string, flat map[string]any) {
	for key, value := range object {
		if inner, ok := value.(map[string]any); ok {
			flatten(inner, prefix+key+".", flat)
		} else if number, ok := value.(float64); ok {
			flat[prefix+key] = number
		}
	}
}

// Lookup gives the number at a dotted path.
func Lookup(doc, path string) (string, error) {
	var object map[string]any
	if err := json.Unmarshal([]byte(doc), &object); err != nil { // want `jsonnumber/printed strict`
		return "", err
	}
	flat := map[string]any{}
	flatten(object, "", flat)
	return fmt.Sprint(flat[path]), nil
}
