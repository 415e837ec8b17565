package c

import (
	"fmt"

	"github.com/mitchellh/mapstructure"
)

// Tags turns a resource's tag block into the text pairs that the cloud API takes.
func Tags(block any) (map[string]string, error) {
	var tags map[string]string
	if err := mapstructure.WeakDecode(block, &tags); err != nil { // want "boolstring/weak-bool default"
		return nil, fmt.Errorf("tags: %w", err)
	}
	return tags, nil
}
