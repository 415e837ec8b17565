package c

import (
	"encoding/json"
	"fmt"
	"sort"
	"strings"
)

// Environ turns a flat JSON object into sorted NAME=value pairs.
func Environ(settings string) ([]string, error) {
	var values map[string]any
	err := json.Unmarshal([]byte(settings), &values) // want "jsonnumber/printed strict"
	if err != nil {
		return nil, err
	}
	var pairs []string
	for name, value := range values {
		pairs = append(pairs, fmt.Sprintf("%s=%v", strings.ToUpper(name), value))
	}
	sort.Strings(pairs)
	return pairs, nil
}
