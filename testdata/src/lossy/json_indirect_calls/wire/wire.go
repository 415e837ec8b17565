// Package wire decodes for other packages.
package wire

import (
	"encoding/json"
	"fmt"
)

func Fill(doc []byte, target any) error {
	if err := json.Unmarshal(doc, target); err != nil { // want "jsonnumber/handed-out strict"
		return fmt.Errorf("filling %T: %w", target, err)
	}
	return nil
}

func Parse(doc []byte) (v any, err error) {
	err = json.Unmarshal(doc, &v) // want "jsonnumber/handed-out strict"
	return v, err
}
