package c

import "encoding/json"

// Compact drops the members that are zero or empty text, at any depth.
func Compact(doc []byte) ([]byte, error) {
	var tree any
	if err := json.Unmarshal(doc, &tree); err != nil { // want "jsonnumber/encoded strict"
		return nil, err
	}
	prune(tree)
	return json.Marshal(tree)
}

func prune(node any) (empty bool) {
	switch v := node.(type) {
	case map[string]any:
		for key, child := range v {
			if prune(child) {
				delete(v, key)
			}
		}
	case []any:
		for _, child := range v {
			prune(child)
		}
	case string:
		return v == ""
	case float64:
		return v == 0
	}
	return false
}
