package c

import (
	"encoding/json"
	"fmt"
)

// Index reads an array index.
func Index(n json.Number) (int32, error) {
	wide, err := n.Int64()
	if err != nil {
		return 0, err
	}
	narrow := int32(wide)
	if int64(narrow) != wide {
		return 0, fmt.Errorf("index %d is too large", wide)
	}
	return narrow, nil
}
