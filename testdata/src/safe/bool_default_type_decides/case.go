package c

import (
	"fmt"
	"strconv"
)

// Override parses text as the type of the setting that it replaces.
func Override(current any, text string) (any, error) {
	if _, isBool := current.(bool); !isBool {
		return text, nil
	}
	on, err := strconv.ParseBool(text)
	if err != nil {
		return nil, fmt.Errorf("want a switch: %w", err)
	}
	return on, nil
}
