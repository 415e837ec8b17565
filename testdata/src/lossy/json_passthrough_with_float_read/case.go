package c

import "encoding/json"

// Flag marks a transaction whose risk score is high, and passes it on.
func Flag(tx []byte) ([]byte, error) {
	var fields map[string]any
	if err := json.Unmarshal(tx, &fields); err != nil { // want "jsonnumber/encoded strict"
		return nil, err
	}
	if score, ok := fields["score"].(float64); ok && score > 0.8 {
		fields["review"] = true
	}
	return json.Marshal(fields)
}
