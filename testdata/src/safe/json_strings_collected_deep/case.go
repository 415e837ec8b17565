package c

import (
	"encoding/json"
	"slices"
	"strings"
)

// Links lists the links in a document, at any depth.
func Links(doc []byte) ([]byte, error) {
	var tree any
	if err := json.Unmarshal(doc, &tree); err != nil {
		return nil, err
	}
	found := collect(nil, tree)
	slices.Sort(found)
	return json.Marshal(found)
}

func collect(found []string, node any) []string {
	switch v := node.(type) {
	case string:
		if strings.HasPrefix(v, "/") {
			found = append(found, v)
		}
	case []any:
		for _, child := range v {
			found = collect(found, child)
		}
	case map[string]any:
		for _, child := range v {
			found = collect(found, child)
		}
	}
	return found
}
