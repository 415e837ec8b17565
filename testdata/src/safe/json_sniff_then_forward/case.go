package c

import (
	"encoding/json"
	"fmt"
)

// Batch wraps a lone call in a list. The original bytes go on.
func Batch(body []byte) ([]byte, error) {
	var probe any
	if err := json.Unmarshal(body, &probe); err != nil {
		return nil, err
	}
	switch probe.(type) {
	case []any:
		return body, nil
	case map[string]any:
		return json.Marshal([]any{json.RawMessage(body)})
	}
	return nil, fmt.Errorf("unexpected %T", probe)
}
