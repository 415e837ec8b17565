package c

import (
	"encoding/json"
	"errors"
	"fmt"
)

// Subject names the user of a profile, whose id is text or a number.
func Subject(profile []byte) (string, error) {
	var fields map[string]any
	if err := json.Unmarshal(profile, &fields); err != nil { // want "jsonnumber/printed strict"
		return "", err
	}
	switch id := fields["id"].(type) {
	case string:
		return id, nil
	case float64:
		return fmt.Sprintf("%.0f", id), nil
	}
	return "", errors.New("no id")
}
