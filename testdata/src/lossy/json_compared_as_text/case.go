package c

import "encoding/json"

func compact(doc string) string {
	var v any
	_ = json.Unmarshal([]byte(doc), &v) // want "jsonnumber/encoded strict"
	text, _ := json.Marshal(v)
	return string(text)
}

// Changed reports whether two documents differ in more than their spelling.
func Changed(before, after string) bool { return compact(before) != compact(after) }
