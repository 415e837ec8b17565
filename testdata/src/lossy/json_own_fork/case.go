package c

import (
	"bytes"
	"fmt"

	"fixtures/lossy/json_own_fork/internal/json"
)

func Labels(row []byte) ([]string, error) {
	var cells any
	if err := json.NewDecoder(bytes.NewReader(row)).Decode(&cells); err != nil { // want "jsonnumber/printed strict"
		return nil, err
	}
	list, _ := cells.([]any)
	var labels []string
	for _, cell := range list {
		labels = append(labels, fmt.Sprint(cell))
	}
	return labels, nil
}
