package c

import (
	"encoding/json"

	"github.com/tidwall/gjson"
)

// Project keeps the values at some paths of a document.
func Project(doc string, paths ...string) ([]byte, error) {
	picked := make(map[string]any, len(paths))
	for _, p := range paths {
		if r := gjson.Get(doc, p); r.Exists() {
			picked[p] = r.Value() // want "jsonnumber/encoded strict"
		}
	}
	return json.Marshal(picked)
}
