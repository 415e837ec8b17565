package c

import (
	"encoding/json"
	"fmt"
)

func load(data []byte, into any) error {
	if err := json.Unmarshal(data, into); err != nil {
		return fmt.Errorf("load: %w", err)
	}
	return nil
}

// Bump counts one more visit.
func Bump(state []byte) ([]byte, error) {
	var s struct {
		Visits uint64
		Extra  json.RawMessage
	}
	if err := load(state, &s); err != nil {
		return nil, err
	}
	s.Visits++
	return json.Marshal(s)
}
