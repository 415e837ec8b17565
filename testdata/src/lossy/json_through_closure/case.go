package c

import (
	"encoding/json"
	"fmt"
	"os"
)

func lookupIn(vars []byte) (func(string) any, error) {
	var table map[string]any
	if err := json.Unmarshal(vars, &table); err != nil { // want "jsonnumber/printed strict"
		return nil, err
	}
	return func(name string) any { return table[name] }, nil
}

// Expand fills in the ${names} of a command.
func Expand(command string, vars []byte) (string, error) {
	lookup, err := lookupIn(vars)
	if err != nil {
		return "", err
	}
	return os.Expand(command, func(name string) string { return fmt.Sprint(lookup(name)) }), nil
}
