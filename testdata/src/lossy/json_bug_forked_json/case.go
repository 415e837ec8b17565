package c

import "github.com/go-jose/go-jose/v4/json"

// Merge uses a library's own copy of encoding/json.
func Merge(part any) (string, error) {
	text, err := json.Marshal(part)
	if err != nil {
		return "", err
	}
	all := map[string]any{}
	if err := json.Unmarshal(text, &all); err != nil { // want `jsonnumber/encoded strict`
		return "", err
	}
	all["v"] = 1
	text, err = json.Marshal(all)
	return string(text), err
}
