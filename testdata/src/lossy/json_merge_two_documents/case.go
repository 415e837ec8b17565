package c

import (
	"encoding/json"
	"maps"
)

// Overlay lays one document over another.
func Overlay(base, over []byte) ([]byte, error) {
	var dst, src map[string]any
	if err := json.Unmarshal(base, &dst); err != nil { // want "jsonnumber/encoded strict"
		return nil, err
	}
	if err := json.Unmarshal(over, &src); err != nil { // want "jsonnumber/encoded strict"
		return nil, err
	}
	merged := map[string]any{}
	maps.Copy(merged, dst)
	maps.Copy(merged, src)
	return json.Marshal(merged)
}
