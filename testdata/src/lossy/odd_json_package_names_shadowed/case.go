package c

import stdjson "encoding/json"

type object = map[string]any

// Sign adds a signer to a document.
func Sign(bytes []byte, json string) ([]byte, error) {
	doc := object{}
	switch err := stdjson.Unmarshal(bytes, &doc); { // want "jsonnumber/encoded strict"
	case err != nil:
		return nil, err
	}
	doc["by"] = json
	return stdjson.Marshal(doc)
}
