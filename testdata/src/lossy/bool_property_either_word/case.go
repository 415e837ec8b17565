package c

import (
	"errors"
	"strings"
)

// Property is one line of a properties file.
type Property struct {
	Key   string
	Value any
}

// ParseLine splits key=value.
func ParseLine(line string) (Property, error) {
	key, text, ok := strings.Cut(line, "=")
	if !ok {
		return Property{}, errors.New("no equals sign")
	}
	var value any = text
	if text == "true" || text == "false" { // want "boolstring/guessed strict"
		value = text == "true"
	}
	return Property{Key: key, Value: value}, nil
}
