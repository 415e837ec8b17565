package c

import (
	"bytes"

	"github.com/go-jose/go-jose/v4/json"
)

// Merge uses a library's own copy of encoding/json.
func Merge(part any) (string, error) {
	text, err := json.Marshal(part)
	if err != nil {
		return "", err
	}
	all := map[string]any{}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.SetNumberType(json.UnmarshalJSONNumber)
	if err := decoder.Decode(&all); err != nil {
		return "", err
	}
	all["v"] = 1
	text, err = json.Marshal(all)
	return string(text), err
}
