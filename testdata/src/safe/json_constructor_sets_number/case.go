package c

import (
	"encoding/json"
	"io"

	"fixtures/safe/json_constructor_sets_number/wire"
)

// Retag sets the tag of a document.
func Retag(r io.Reader, tag string) ([]byte, error) {
	doc := map[string]any{}
	if err := wire.NewDecoder(r).Decode(&doc); err != nil {
		return nil, err
	}
	doc["tag"] = tag
	return json.Marshal(doc)
}
