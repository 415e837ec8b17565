package inbox

import (
	"encoding/json"
	"fmt"
	"io"
)

func Read(r io.Reader) (map[string]any, error) {
	raw, err := io.ReadAll(io.LimitReader(r, 1<<20))
	if err != nil {
		return nil, err
	}
	var fields map[string]any
	if err := json.Unmarshal(raw, &fields); err != nil { // want "jsonnumber/handed-out strict"
		return nil, fmt.Errorf("inbox: %w", err)
	}
	return fields, nil
}
