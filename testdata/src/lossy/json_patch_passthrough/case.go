package c

import (
	"encoding/json"
	"fmt"
)

// SetOwner changes one key of a document and leaves the rest alone.
func SetOwner(doc []byte, owner string) ([]byte, error) {
	fields := map[string]interface{}{}
	if err := json.Unmarshal(doc, &fields); err != nil { // want "jsonnumber/encoded strict"
		return nil, fmt.Errorf("read document: %w", err)
	}
	fields["owner"] = owner
	return json.Marshal(fields)
}
