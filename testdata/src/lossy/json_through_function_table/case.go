package c

import "encoding/json"

var operators = map[string]func(any) any{}

func init() {
	operators["keep"] = func(v any) any { return v }
	operators["double"] = func(v any) any { return 2 * v.(float64) }
}

// Apply runs an operator on a document.
func Apply(operator string, doc []byte) ([]byte, error) {
	var input any
	if err := json.Unmarshal(doc, &input); err != nil { // want "jsonnumber/encoded strict"
		return nil, err
	}
	return json.Marshal(operators[operator](input))
}
