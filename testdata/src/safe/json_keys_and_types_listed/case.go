package c

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
)

// Schema lists each key with the type of its value.
func Schema(doc []byte) ([]byte, error) {
	var fields map[string]any
	if err := json.Unmarshal(doc, &fields); err != nil {
		return nil, err
	}
	var lines []string
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		lines = append(lines, fmt.Sprintf("%v: %T", key, fields[key]))
	}
	return json.Marshal(map[string]any{"count": len(fields), "keys": lines})
}
